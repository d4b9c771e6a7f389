import type { Claim, Reproduction } from 'fieldcurves/lab';
import { Figure } from '../../charts/figure.js';
import { Link } from '../../link.js';
import { field, radios, select } from '../../ui/controls.js';
import { type Child, div, el, fill, hint } from '../../ui/dom.js';
import { plural } from '../../ui/format.js';
import { RunPanel } from '../../ui/run-panel.js';
import { bench, desk } from '../../worker/client.js';
import type { View } from '../view.js';
import { agreementDrawing } from './agreement.js';
import { claimsCard } from './claims.js';
import { tableCard, tableName } from './table.js';

const ALL = 'all';
const EFFORTS = [
  { value: 'quick', label: 'Quick' },
  { value: 'full', label: 'Full: more rounds and rows' },
];

function takeaway(claims: readonly Claim[]): Child {
  if (claims.length === 0)
    return 'The printed and the measured figures stand side by side below. No headline claim rests on this table alone.';
  const count = (verdict: Claim['verdict']): number =>
    claims.filter((claim) => claim.verdict === verdict).length;
  const [held, failed, close] = [count('holds'), count('does not hold'), count('too close to call')];
  const rest = [
    failed > 0 && `${failed} ${failed === 1 ? 'does' : 'do'} not`,
    close > 0 && `${close} ${close === 1 ? 'is' : 'are'} too close to call`,
  ].filter(Boolean);
  return [
    el('b', {}, `${held} of ${plural(claims.length, 'claim')} ${held === 1 ? 'holds' : 'hold'}`),
    ` in WebAssembly on this machine${rest.length > 0 ? `; ${rest.join(' and ')}` : ''}.`,
  ];
}

export const papersView: View = {
  name: 'papers',
  label: 'Papers',
  title: 'Do the papers’ claims still hold?',
  introduction:
    'Each table is measured again here. Counts compare directly; times compare as ratios, since the hardware has changed.',
  keys: ['paper', 'table', 'run'],
  start: Link.parse('papers?paper=hoshino'),

  open({ settings, results, go }) {
    const panel = new RunPanel();
    const figure = new Figure();
    const [claims, tables] = [div('stack'), div('stack')];
    fill(results, panel.element, claims, figure.element, tables);

    /** Only what has changed is built again, so that the reader keeps their place in the rest. */
    const drawn = new Map<string, { json: string; element: HTMLElement }>();
    const place = (parent: HTMLElement, key: string, data: object, make: () => HTMLElement): void => {
      const [old, json] = [drawn.get(key), JSON.stringify(data)];
      if (old?.json === json) return;
      const element = make();
      if (old) old.element.replaceWith(element);
      else parent.append(element);
      drawn.set(key, { json, element });
    };
    const show = ({ papers }: Reproduction): void => {
      for (const paper of papers) {
        if (paper.claims.length > 0) place(claims, paper.paper, paper.claims, () => claimsCard(paper));
        for (const table of paper.tables)
          place(tables, `${paper.paper} ${table.table}`, table, () => tableCard(paper, table));
      }
      const drawing = agreementDrawing(papers.flatMap((paper) => paper.tables));
      if (drawing) figure.draw(drawing);
    };
    const clear = (): void => {
      drawn.clear();
      fill(claims);
      fill(tables);
      figure.clear();
    };

    return async (link, signal) => {
      panel.wait();
      clear();
      const { paper = ALL, table, run = 'quick' } = link.pick(['paper', 'table', 'run']);
      const selection = { paper: paper === ALL ? undefined : paper, table, quick: run === 'quick' };
      const { listed, code } = await desk.call('planReproduction', selection);
      if (signal.aborted) return;
      const chosen = listed.find((listing) => listing.paper === paper);
      const paperOptions = listed.map(({ paper, authors, year, title }) => ({
        value: paper,
        label: `${authors}, ${year}`,
        detail: title,
      }));
      const tableOptions =
        chosen?.tables.map((listing) => ({ value: listing.table, label: tableName(listing) })) ?? [];
      fill(
        settings,
        radios('Paper', [...paperOptions, { value: ALL, label: 'All of them' }], paper, (value) =>
          go(link.with({ paper: value, table: undefined })),
        ),
        chosen &&
          field(
            'Table',
            select([{ value: '', label: 'All tables' }, ...tableOptions], table ?? '', (value) =>
              go(link.with({ table: value })),
            ),
          ),
        field(
          'Effort',
          select(EFFORTS, run, (value) => go(link.with({ run: value }))),
        ),
        hint(
          'Each verdict is computed from this run. It is too close to call where the spread of the measurement straddles the claim’s bound.',
        ),
      );
      if (!EFFORTS.some(({ value }) => value === run))
        return panel.refuse('The link’s run must be quick or full.');
      await panel.start({
        name: chosen?.paper ?? 'papers',
        subject: chosen ? `the tables of ${chosen.authors}` : 'the tables of every paper',
        code,
        async run(report) {
          clear();
          const { result, csv, runtime } = await bench.call('reproduce', selection, (progress) => {
            report(progress.done / progress.total, tableName(progress.table));
            show(progress.result);
          });
          show(result);
          const cells = result.papers
            .flatMap((each) => each.tables)
            .flatMap(({ rows }) => rows.flatMap((row) => row.cells));
          const timings = cells.flatMap((cell) => cell?.nanoseconds ?? []);
          return {
            timings,
            takeaway: takeaway(result.papers.flatMap((each) => each.claims)),
            runtime,
            result,
            csv,
          };
        },
      });
    };
  },
};

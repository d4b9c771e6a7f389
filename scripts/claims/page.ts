// The page that sets each claim's verdict in WebAssembly beside its native one.
import {
  formatFigure,
  formatMachine,
  formatNeed,
  joinBlocks,
  markdownTable,
} from '../../ts/lab/papers/render.js';
import type { Claim, PaperResult, Reproduction } from '../../ts/lab/papers/types.js';

/** From the least figure to the greatest. */
function range(figures: readonly (number | undefined)[]): string {
  const known = figures.filter((figure) => figure !== undefined);
  if (known.length === 0) return '';
  return [...new Set([Math.min(...known), Math.max(...known)].map(formatFigure))].join(' to ');
}

function outcome({ verdict, figures }: Claim): string {
  const misses = figures.filter((figure) => figure.verdict === verdict).length;
  const share =
    verdict !== 'holds' && misses < figures.length ? ` in ${misses} of ${figures.length} cases` : '';
  const word = verdict === 'does not hold' ? `**${verdict}**` : verdict;
  return `${word}${share}: ${range(figures.map((figure) => figure.measured.median))}`;
}

function section({ paper, authors, title, claims }: PaperResult, native: PaperResult): string[][] {
  const pairs = claims.map((claim, i) => [claim, native.claims[i]]);
  const rows = pairs.map((pair) => {
    const { statement, table, figures } = pair[0];
    return [
      statement,
      table,
      formatNeed(figures[0]),
      range(figures.map((figure) => figure.printed)),
      ...pair.map(outcome),
    ];
  });
  const causes = pairs
    .filter((pair) => pair.some((claim) => claim.verdict === 'does not hold'))
    .map(([{ statement, cause }]) => `- *${statement}.* ${cause}`);
  return [
    [`## ${authors}, *${title}*`],
    [`\`fieldcurves reproduce --paper ${paper}\``],
    markdownTable([['Claim', 'Table', 'Needs', 'Paper', 'WebAssembly', 'Native'], ...rows]),
    causes.length > 0 ? ['Why some do not hold:', '', ...causes] : [],
  ];
}

function tally({ papers }: Reproduction): string[] {
  const claims = papers.flatMap((paper) => paper.claims);
  const verdicts = ['holds', 'too close to call', 'does not hold'];
  return verdicts.map((verdict) => String(claims.filter((claim) => claim.verdict === verdict).length));
}

/** Both runs must be of the same papers and tables. */
export function claimsPage(wasm: Reproduction, native: Reproduction, command: string): string {
  return joinBlocks([
    ["# Which of the papers' claims hold"],
    [
      `This page is written by \`${command}\`, which runs \`reproduce\` twice: in WebAssembly, and on the native build.`,
    ],
    markdownTable(
      [
        ['Run', 'Hold', 'Too close to call', 'Do not hold'],
        ...[wasm, native].map((run) => [formatMachine(run.machine), ...tally(run)]),
      ],
      1,
    ),
    [
      'Each claim is tested with the algorithms that its paper used, as ratios of times from the same interleaved rounds.',
      'It holds if the spread of every ratio lies in the range that it needs, and does not if one spread lies wholly outside.',
      'The tables give the least and the greatest of those ratios; the commands show them all, on your machine.',
      "[errata.md](errata.md) lists the papers' errors.",
    ],
    ...wasm.papers.flatMap((paper, i) => section(paper, native.papers[i])),
  ]);
}

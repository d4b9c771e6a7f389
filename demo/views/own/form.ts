import { OWN_KEYS, OWN_LABELS, type OwnCurve, type OwnKey } from '../../own-curve.js';
import { field, select } from '../../ui/controls.js';
import { type Child, div, el, fill, hint, math } from '../../ui/dom.js';

const KINDS = [
  { value: 'prime', label: 'Prime field GF(p)' },
  { value: 'extension', label: 'Extension field GF(pⁿ)' },
  { value: 'binary', label: 'Binary, polynomial basis' },
  { value: 'normal', label: 'Binary, normal basis' },
];

const FORMS = [
  { value: '', label: 'y² = x³ + ax + b' },
  { value: 'montgomery', label: 'by² = x³ + ax² + x' },
];

/** The inputs that define each kind of field, with an example of each. */
const FIELD_INPUTS: Readonly<Record<string, OwnCurve>> = {
  prime: { p: '2^255 - 19' },
  extension: { p: '2^61 - 1', modulus: 'x^5 - 3' },
  binary: { modulus: 'x^233 + x^74 + 1' },
  normal: { degree: '233', type: 'the lowest' },
};

const GROUP_INPUTS: OwnCurve = {
  x: 'the first found',
  y: 'the first found',
  n: 'unknown',
  cofactor: 'derived',
  trace: 'derived',
};

export interface OwnForm {
  readonly element: HTMLElement;
  /** Marks the input that is wrong. */
  blame(key: OwnKey | undefined): void;
}

/** `submit` gets every key, with no value where the kind of field has no such input. */
export function ownForm(given: OwnCurve, submit: (own: OwnCurve) => void): OwnForm {
  const drafts = new Map<string, OwnCurve>();
  const controls = new Map<OwnKey, HTMLTextAreaElement | HTMLSelectElement>();
  const typed = (): OwnCurve =>
    Object.fromEntries(OWN_KEYS.map((key) => [key, controls.get(key)?.value.trim()]));
  const element = el('form', {
    class: 'stack tight',
    submit(event) {
      event.preventDefault();
      submit(typed());
    },
  });

  const draw = (own: OwnCurve): void => {
    const kind = KINDS.find(({ value }) => value === own.field)?.value ?? 'prime';
    const isBinary = kind === 'binary' || kind === 'normal';
    const labelled = (key: OwnKey, control: HTMLTextAreaElement | HTMLSelectElement): Child => {
      controls.set(key, control);
      return field(OWN_LABELS[key], control);
    };
    const keydown = (event: Event): void => {
      const { key, shiftKey } = event as KeyboardEvent;
      if (key !== 'Enter' || shiftKey) return;
      event.preventDefault();
      element.requestSubmit();
    };
    const inputs = (examples: OwnCurve): Child =>
      (Object.entries(examples) as [OwnKey, string][])
        .filter(([key]) => key !== 'trace' || kind === 'extension')
        .map(([key, placeholder]) =>
          labelled(
            key,
            el(
              'textarea',
              { rows: 1, placeholder, spellcheck: 'false', autocapitalize: 'off', keydown },
              own[key],
            ),
          ),
        );
    const changeKind = (next: string): void => {
      drafts.set(kind, typed());
      draw({ ...drafts.get(next), field: next });
    };
    controls.clear();
    fill(
      element,
      labelled('field', select(KINDS, kind, changeKind)),
      inputs(FIELD_INPUTS[kind]),
      isBinary
        ? hint(math('The curve is y^2 + xy = x^3 + ax^2 + b.'))
        : labelled(
            'form',
            select(FORMS, own.form ?? '', () => {}),
          ),
      div('fields', inputs({ a: 'random', b: 'random' })),
      kind === 'extension' && hint(math('An element is a polynomial, such as 3x^2 + 1.')),
      el(
        'details',
        { open: !!(own.x || own.n || own.trace) },
        el('summary', { class: 'hint' }, 'Generator and order (optional)'),
        div('stack tight', inputs(GROUP_INPUTS)),
      ),
      el('button', { type: 'submit', class: 'primary', 'data-key': 'submit' }, 'Check the curve'),
    );
  };
  draw(given);

  return {
    element,
    blame(key) {
      const control = key && controls.get(key);
      control?.setAttribute('aria-invalid', 'true');
      control?.closest('details')?.toggleAttribute('open', true);
    },
  };
}

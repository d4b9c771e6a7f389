// Defines the visitor's curve from the text of the form.
import {
  type Curve,
  type CurveDefinition,
  type CurveForm,
  defineCurve,
  defineField,
  type Field,
} from 'fieldcurves';
import { negative } from '../equation.js';
import { GROUP_KEYS, OWN_KEYS, OWN_LABELS, OWN_NAME, type OwnCurve, without } from '../own-curve.js';
import { FormReader } from './form-reader.js';
import { type Attempt, attempt, elementText, labelled, numberText, refuse } from './text.js';
import { BINARY_FIELD, elementsOf, extensionOf, INTEGER, PRIME_FIELD } from './values.js';
import {
  equationOf,
  type FieldEquation,
  isEncodedPoint,
  readWholePoint,
  type WholePoint,
} from './whole-point.js';

/** One draw in four gives a complete Edwards curve, and nearly every one a curve of another form. */
const MOST_DRAWS = 100;

const secondCoefficient = (form: string | undefined): 'b' | 'd' => (form === 'edwards' ? 'd' : 'b');

export function fieldOf(form: FormReader): Field {
  const kind = form.own.field;
  if (kind === 'binary') return form.required('modulus', BINARY_FIELD);
  if (kind === 'normal') {
    const [degree, type] = [form.required('degree', INTEGER), form.optional('type', INTEGER)];
    return labelled(OWN_LABELS[type === undefined ? 'degree' : 'type'], () =>
      defineField({
        kind: 'binary',
        basis: 'normal',
        degree: Number(degree),
        type: type === undefined ? undefined : Number(type),
      }),
    );
  }
  if (!kind) refuse('the link does not define a curve of your own');
  if (kind !== 'prime' && kind !== 'extension')
    refuse('the kind of field must be prime, extension, binary or normal');
  const base = form.required('p', PRIME_FIELD);
  return kind === 'prime' ? base : form.required('modulus', extensionOf(base.ORDER));
}

function generatorOf(form: FormReader, equation: FieldEquation): WholePoint | undefined {
  const { x, y } = form.own;
  if (!x && !y) return undefined;
  const elements = elementsOf(equation.field);
  const whole = x && !y && labelled(OWN_LABELS.x, () => readWholePoint(equation, x));
  if (whole) return whole;
  if (x && y && isEncodedPoint(equation.field, x) && attempt(() => elements.read(x)).refusal)
    refuse(`${OWN_LABELS.y}: leave it empty, since the input above holds the whole point`);
  return { x: form.required('x', elements), y: form.required('y', elements) };
}

function define(reader: FormReader): Curve {
  const field = fieldOf(reader);
  const form = reader.own.form as CurveForm | undefined;
  const elements = elementsOf(field);
  const second = secondCoefficient(form);
  const [a, b] = [reader.required('a', elements), reader.required(second, elements)];
  const equation = equationOf({ field, a, b, form });
  const generator = generatorOf(reader, equation);
  const [order, cofactor, trace] = (['n', 'cofactor', 'trace'] as const).map((key) =>
    reader.optional(key, INTEGER),
  );
  const definition = { name: OWN_NAME, field, a, [second]: b, form, order, cofactor, trace };
  const withGenerator = (point: WholePoint | undefined): Curve =>
    defineCurve({ ...definition, generator: point && { x: point.x, y: point.y } } as CurveDefinition);
  let curve = withGenerator(generator);
  if (generator?.prefix && curve.Point.BASE.toBytes()[0] !== generator.prefix)
    curve = withGenerator(negative(equation, generator));
  const { x, y } = curve.params.generator;
  if (generator) reader.readings.x ??= `x = ${elements.show(x)}; y = ${elements.show(y)}`;
  return curve;
}

/** The curve or the reason why there is none, and how far the form was read. */
export type Definition = Attempt<Curve> & Pick<FormReader, 'readings' | 'questions'>;

let last: { key: string; definition: Definition } | undefined;

/** Checking a definition can be slow, so the last is kept. */
export function readOwnCurve(own: OwnCurve): Definition {
  const key = JSON.stringify(OWN_KEYS.map((name) => own[name]));
  if (last?.key !== key) {
    const form = new FormReader(own);
    const outcome = attempt(() => define(form));
    last = { key, definition: { ...outcome, readings: form.readings, questions: form.questions } };
  }
  return last.definition;
}

export function defineOwnCurve(own: OwnCurve): Curve {
  const { value, refusal } = readOwnCurve(own);
  return refusal === undefined ? value : refuse(refusal);
}

/** What makes a field alone into a curve: random coefficients, and nothing claimed of the group. */
export function drawCoefficients(own: OwnCurve, field: Field): OwnCurve {
  const draw = (): string => elementText(field, field.random());
  for (let draws = 1; ; draws++) {
    const changes = { a: draw(), [secondCoefficient(own.form)]: draw(), ...without(GROUP_KEYS) };
    const { refusal } = readOwnCurve({ ...own, ...changes });
    if (refusal === undefined) return changes;
    if (draws === MOST_DRAWS) refuse(refusal);
  }
}

export function coefficientsText({ field, params: { a, b, form } }: Curve): OwnCurve {
  const isMinusThree =
    field.kind !== 'binary' &&
    field.ORDER > 2n ** 32n &&
    field.eql(field.neg(a), elementsOf(field).read('3'));
  return { a: isMinusThree ? '-3' : elementText(field, a), [secondCoefficient(form)]: elementText(field, b) };
}

/** The generator, its order and the cofactor, as the form takes them. */
export function groupText({ field, params: { generator, order, cofactor } }: Curve): OwnCurve {
  return {
    x: elementText(field, generator.x),
    y: elementText(field, generator.y),
    n: order === undefined ? undefined : numberText(order),
    cofactor: cofactor === undefined ? undefined : numberText(cofactor),
  };
}

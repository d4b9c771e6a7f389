// `npm run bench:fields`: the table of docs/fields.md.
import { getCurve, listCurves } from 'fieldcurves';
import { compare } from 'fieldcurves/lab';

// li-b191 has the field of smart-e3.
const CURVES = listCurves().filter(
  (name) => /^(limhwang|smart|hoshino|li)-/.test(name) && name !== 'li-b191',
);

async function nanoseconds(curve, operation, methods = [{}]): Promise<number[]> {
  const { rows } = await compare({ curves: [curve], operation, methods });
  return rows.map((row) => row.nanoseconds.median);
}

console.log(
  '| Curve | Field | M | A/M | S/M | I/M | Constant-time M | Its I/M |\n|---|---|---|---|---|---|---|---|',
);
const BOTH = [{ constantTime: false }, { constantTime: true }];
for (const name of CURVES) {
  const [add] = await nanoseconds(name, 'field-add');
  const [sqr] = await nanoseconds(name, 'field-sqr');
  const [mul, secretMul = mul] = await nanoseconds(name, 'field-mul', BOTH);
  const [inv, secretInv = inv] = await nanoseconds(name, 'field-inv', BOTH);
  const ratios = [(add / mul).toFixed(2), (sqr / mul).toFixed(2), (inv / mul).toFixed(1)];
  const { field } = getCurve(name);
  const shape = {
    prime: `GF(p), ${field.BITS} bits`,
    extension: `GF(p^${field.degree}), ${field.BITS} bits`,
  };
  const cells = [`\`${name}\``, shape[field.kind] ?? field, `${mul.toFixed(0)} ns`, ...ratios];
  console.log(
    `| ${[...cells, `${secretMul.toFixed(0)} ns`, (secretInv / secretMul).toFixed(1)].join(' | ')} |`,
  );
}

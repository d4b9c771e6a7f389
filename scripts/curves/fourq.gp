\\ Prints the polynomials with which wasm-src/point/fourq.c tests a point for the subgroup: `tsx scripts/curves/gp.ts fourq`.
\\ Each line is one coefficient, as a row of wasm-src/point/fourq_constants.h.

\\ The function with m zeros at T and m poles at infinity, on y^2 = x^3 + a2 x^2 + a4 x: A(x) + y B(x), where A has
\\ m/2 + 1 coefficients and B the rest. It is found from its first m terms as a power series at T. Gives [A, B].
miller(E, T, m) =
{
  my(one = T[1]^0, X = T[1] + one * 's + O('s^m), Y = T[2] * sqrt((X^3 + E.a2 * X^2 + E.a4 * X) / T[2]^2), n = m \ 2 + 1);
  my(terms = concat(powers(X, n - 1), [Y * power | power <- powers(X, m - n - 1)]));
  my(kernel = matker(matrix(m, m, i, j, one * polcoef(terms[j], i - 1, 's))));
  need(#kernel == 1, "the point has another order");
  [Polrev(kernel[1..n, 1], 'u), Polrev(kernel[n + 1..m, 1], 'u)];
}

\\ The same in Edwards coordinates, as (x A(y) + B(y)) / (x (1 - y)^4), scaled to be 1 at the generator. So it is an
\\ m-th power just where the Tate pairing with T is trivial. Gives the coefficients of A and then B, highest first.
edwardsmiller(E, T, m, a, d, G) =
{
  my([A, B] = miller(E, T, m), u = (a - d) * (1 + 'y) / (1 - 'y));
  [A, B] = [subst(A, 'u, u), 2 * u * subst(B, 'u, u)] * (1 - 'y)^4;
  my(value = subst((G[1] * A + B) / (G[1] * (1 - 'y)^4), 'y, G[2]));
  concat(Vec(simplify(A), -5), Vec(simplify(B), -5)) / value;
}

printfourq() =
{
  my(C = [C | C <- CURVES, get(C, "name") == "FourQ"][1], B = basis(C), [E, G] = curve(C), N = get(C, "order"));
  my([a, d] = [element(B, get(C, key)) | key <- ["a", "b"]], S, T, U);
  setrand(1);
  \\ The curve's group is Z/7 x Z/7 x Z/8 x Z/N. S and T generate the first two factors, and U the third.
  until(ellweilpairing(E, S, T, 7) != 1, [S, T] = [ellmul(E, random(E), 8 * N) | i <- [1, 2]]);
  until(ellmul(E, U, 4) != [0], U = ellmul(E, random(E), 49 * N));
  need(ellmul(E, S, 7) == [0] && ellmul(E, T, 7) == [0], "the group has points of order 49");
  foreach([[S, 7], [T, 7], [U, 8]], torsion,
    foreach(edwardsmiller(E, torsion[1], torsion[2], a, d, inform(C, G)), c,
      my([re, im] = [polcoef((c * a^0).pol, i) | i <- [0, 1]]);
      printf("    {0x%016x, 0x%016x, 0x%016x, 0x%016x},\n", re >> 64, re % 2^64, im >> 64, im % 2^64)));
}

iferr(printfourq(), fault, print(fault); quit(1));
quit(0);

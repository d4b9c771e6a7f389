\\ Checks every curve of the catalogue without counting points. The curve has cofactor * order points because
\\ that number is the only multiple of the order in the Hasse interval.
verify(C) =
{
  my([E, G] = curve(C), p = get(C, "p", 2), n = get(C, "degree", 1), q = p^n);
  my(r = get(C, "order"), h = get(C, "cofactor"), t = get(C, "trace"));
  need(#E, "the curve is singular");
  need(ellisoncurve(E, G), "the generator is not on the curve");
  need(isprime(r), "the order is not prime");
  need(ellmul(E, G, r) == [0], "the generator has another order");
  need(r^2 > 16*q && (q + 1 - h*r)^2 <= 4*q, "the cofactor is wrong");
  need(r != p, "the curve is anomalous");
  need((q + 1 - h*r) % p, "the curve is supersingular");
  for(k = 1, 100, need(Mod(q, r)^k != 1, "the embedding degree is small"));
  if(t,
    need(E.a4^p == E.a4 && E.a6^p == E.a6, "the curve is not defined over GF(p)");
    need(ellap(ellinit([get(C, "a")[1], get(C, "b")[1]], p)) == t, "the trace is wrong");
    need(h == p + 1 - t && r == polresultant(x^2 - t*x + p, polcyclo(n)), "the order does not follow from the trace"));
}

checkall(CURVES, verify);

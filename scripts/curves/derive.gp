\\ Most of the papers name fields but no curves. This finds the catalogue's curves over those fields again, each as
\\ the first that a fixed rule allows, which shows that nothing was chosen. It counts points, and so takes long.
\\ Below, t is the class of x in the field.

\\ An element as an integer: the sum of c_k p^k.
size(e) = subst(e.pol, variable(e.mod), e.p);
frombits(k, t) = subst(Pol(binary(k)), x, t) + 0*t;
generates(e) = poldegree(minpoly(e)) == e.f;
sound(r, q) = isprime(r) && gcd(r, q) == 1 && prod(k = 1, 100, Mod(q, r)^k != 1);

\\ a = -3, and b = t + i (or i, in a prime field) for the least i with a prime number of points and j in no subfield.
firstgeneral(t) =
{
  for(i = 0, oo,
    my(b = t + i, E = ellinit([-3, b]));
    if(b != 0 && #E && generates(E.j) && sound(ellsea(E, 1), t.p^t.f), return(E)));
}

\\ a = -3, and b is the least positive integer for which #E(GF(p^n)) / #E(GF(p)) is prime.
firstsubfield(t) =
{
  for(b = 1, oo,
    my(E = ellinit([-3, b], t.p));
    if(#E && sound(polresultant(x^2 - ellap(E)*x + t.p, polcyclo(t.f)), t.p^t.f), return(ellinit([-3, b], t))));
}

\\ a = 1 in odd degrees and 0 in even ones, and b is the least bit string in no subfield that leaves the least
\\ cofactor, 2 or 4. The cofactor 4 needs Tr(b) = 1, so that scan starts at the first power of t with trace 1.
firstbinary(t) =
{
  my(a = t.f % 2, first = 0);
  if(!a, while(trace(t^first) == 0, first++));
  for(k = 2^first, oo,
    my(b = frombits(k, t), E = ellinit([1, a, 0, 0, b]));
    if(generates(b) && (a || trace(b) != 0) && sound(ellcard(E) / (4 - 2*a), 2^t.f), return(E)));
}

\\ cofactor * (x, y), for the first x (t + i, or the bit string i) where that is not infinity, and the smaller y.
firstgenerator(E, cofactor, t) =
{
  for(i = 0, oo,
    my(u = if(t.p == 2, frombits(i, t), t + i), roots = vecsort(ellordinate(E, u), y -> size(y)), G);
    if(#roots && (G = ellmul(E, [u, roots[1]], cofactor)) != [0], return(G)));
}

hasprefix(C, prefix) = strsplit(get(C, "name"), prefix)[1] == "";

derive(C) =
{
  my([E, G] = curve(C), B = basis(C), t = if(#B > 1, B[2], 0*B[1]));
  \\ Smart prints his curves, but no generators.
  if(!hasprefix(C, "smart-"),
    my(found = if(t.p == 2, firstbinary(t), get(C, "trace"), firstsubfield(t), firstgeneral(t)));
    need(found[1..5] == E[1..5], "the rule gives another curve"));
  need(firstgenerator(E, get(C, "cofactor"), t) == G, "the rule gives another generator");
  print(get(C, "name"), " follows from its rule");
}

\\ smart-e1 is P-192, with its standard generator.
checkall([C | C <- CURVES, hasprefix(C, "li") || hasprefix(C, "smart-e2") || hasprefix(C, "smart-e3")], derive);

/** Seeded random arithmetic, on numbers near the sizes at which a representation changes. */

import { createHash } from 'node:crypto';
import type { Case } from './sides.ts';

/** `a`, `b` and `c` are any integers, `m` and `n` are positive, and `k` is small. None of these fails. */
const FORMS = [
  'a + b, a - b, a * b, -a, a < b, a == b',
  'a // m, a // -m, a mod m, a mod -m, a / m, a / m + b / n, a / m < b / n, floor(a / m), ceil(a / -n)',
  'a ^ (k mod 9), (a * b) // n, (a * b + c) mod m, 2 ^ k * a',
  'm xor n, bit_and(m, n), bit_or(m, n), popcount(m), bit_length(n), binary(m)',
  'gcd(a, b), lcm(m, n), gcd(a * m, b * m), isqrt(m * n), is_square(m * m), is_square(m)',
  'pow_mod(a, n, m), pow_mod(a, k, 2 ^ (k + 1)), pow_mod(b, n, m * 2 ^ k)',
  'is_prime(m), is_prime(m * n), prime_factors(m mod 10 ^ 12 + 1), divisors(n mod 10 ^ 9 + 1)',
  'valuation(m * 2 ^ k), valuation(m, k + 2), binomial(m, k mod 7), fib(k * 7), zeckendorf(m mod 10 ^ 30)',
  'floor(a * phi), ceil(b * sqrt(k) / m), a * phi < b * sqrt(5), floor((a + sqrt(5)) / (m * phi))',
  'nim_product(m, n), nim_inverse(m), nim_sum(m, n, k), mex(m, n, k, 0)',
  'int(str(a)) - b, sorted([a, b, c, m / n]), {a, b, c, a + 0}, pick(1..m, n), len(a..a + m), sum(b..b + k)',
  'grundy(Nim at m), grundy(take <1, 3, 4> at m), winning_moves(*m + *n + *k)',
];

/** The same forms in long loops, which are lowered to 64-bit code and must notice each overflow and each zero. */
const LOOPS = [
  'sum((x * a + b) mod m for x in 0..30000)',
  'sum((x * x * a) // (x + 1) for x in 0..30000)',
  'sum(a // (x - 29000 - k) for x in 0..30000)',
  'sum((x + m) xor (x * n) for x in 0..30000)',
  'max(isqrt(m + x * x) + popcount(n * x) + gcd(x, a) for x in 0..30000)',
  'count(x for x in m..m + 3000 if is_prime(x))',
];

function generator(seed: string): (bits: number) => bigint {
  let count = 0;
  return (bits) => {
    const hash = createHash('shake256', { outputLength: (bits >> 3) + 1 });
    return BigInt.asUintN(bits, BigInt(`0x${hash.update(`${seed} ${count++}`).digest('hex')}`));
  };
}

export function arithmetic(seed: number, rounds: number): Case[] {
  const random = generator(String(seed));
  const below = (bound: number) => Number(random(30)) % bound;
  const positive = (most: number): bigint => {
    const bits = below(2) ? 1 + below(most) : Math.min(most, 32 * (1 + below(4)) - below(2));
    const edge = (1n << BigInt(bits)) + BigInt(below(3) - 1);
    return [edge, random(bits) + 1n, random(bits) + 1n, (random(below(33) + 1) + 1n) * edge][below(4)] ?? edge;
  };
  const fill = (form: string, most: number) => {
    const any = () => (below(12) ? positive(most) * (below(2) ? 1n : -1n) : 0n);
    const values = { a: any(), b: any(), c: any(), m: positive(most), n: positive(most), k: below(70) };
    return form.replace(/\b[abcmnk]\b/g, (name) => `(${values[name as keyof typeof values]})`);
  };
  return [
    ...FORMS.map((form, i) => ({
      name: `arithmetic ${i + 1}.game`,
      text: Array.from({ length: rounds }, (_, round) => `print ${fill(form, round % 8 ? 130 : 700)}\n`).join(''),
    })),
    ...LOOPS.flatMap((form, i) =>
      Array.from({ length: rounds / 25 }, (_, round) => ({
        name: `loop ${i + 1}.${round}.game`,
        text: fill(form, 40),
      })),
    ),
  ];
}

/** A seeded generator, so that a run can be repeated. */
export class Random {
  constructor(private state: number) {}

  below(bound: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % bound;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  bytes(length: number): Uint8Array {
    return new Uint8Array(length).map(() => this.below(256));
  }

  /** Below 2^bits. */
  integer(bits: number): bigint {
    return BigInt.asUintN(bits, BigInt(`0x${Buffer.from(this.bytes(Math.ceil(bits / 8))).toString('hex')}`));
  }
}

import { FormatError } from './errors';

/** Reads big-endian fields in order, and never past the end. */
export class ByteReader {
  at = 0;

  /** `cutShort` gives the message for reading past the end. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly cutShort: () => string,
  ) {}

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  get bytesLeft(): number {
    return this.bytes.length - this.at;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.at - length, this.at);
  }

  skip(length: number): void {
    if (this.at + length > this.bytes.length) throw new FormatError(this.cutShort());
    this.at += length;
  }

  unsigned(length = 1): number {
    this.skip(length);
    let value = 0;
    for (let at = this.at - length; at < this.at; at++) value = value * 256 + this.bytes[at];
    return value;
  }

  signed16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** The bytes up to a zero, which is passed too. */
  untilZero(): Uint8Array {
    const end = this.bytes.indexOf(0, this.at);
    return this.take((end < 0 ? this.bytes.length : end) - this.at + 1).subarray(0, -1);
  }

  /** The rest after so many bytes, as a reader of its own. This one stays where it is. */
  after(length: number): ByteReader {
    return new ByteReader(this.bytes.subarray(this.at + length), this.cutShort);
  }

  /** The next bytes, as a reader of their own. */
  section(length: number): ByteReader {
    return new ByteReader(this.take(length), this.cutShort);
  }
}

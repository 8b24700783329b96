/** The numbers that many programmers write, and that therefore say nothing about one of them. */

const LARGEST_SMALL = 100n;
/** An array's size is a round number and a little more, as 100005 is. */
const MARGINS = new Set([-1n, 0n, 1n, 2n, 3n, 4n, 5n, 6n, 7n, 8n, 9n, 10n, 20n, 50n, 100n]);
/** Angles, calendars, usual moduli and the period of the Mersenne Twister. */
const WELL_KNOWN = new Set([180n, 360n, 365n, 366n, 1440n, 3600n, 86400n, 19937n, 998244353n, 1004535809n]);
const BIT_PATTERN = /^0x(?:(?:3f)+|(?:7f)+|[1-7]f+|f+0*)$/;
/** The digits of pi and of e. */
const MATHEMATICAL = [
  '3.14159265358979323846264338327950288419716939937510',
  '2.71828182845904523536028747135266249775724709369995',
];

const INTEGER = /^(0x[\da-f]+|0b[01]+|\d+)[ulz]*$/;
const FLOATING = /^(\d*\.?\d*)(?:e[-+]?\d{1,3})?[fl]?$/;

function isCommonInteger(value: bigint): boolean {
  if (value <= LARGEST_SMALL || WELL_KNOWN.has(value)) return true;
  const isNearRound = [...MARGINS].some((margin) => /^[1-9]0+$/.test(String(value - margin)));
  const isRound = /^[1-9]{2}0+$/.test(String(value));
  const isNearPowerOfTwo = [value - 1n, value, value + 1n].some((near) => (near & (near - 1n)) === 0n);
  return isNearRound || isRound || isNearPowerOfTwo;
}

function isCommonMantissa(mantissa: string): boolean {
  // The last digit may be rounded.
  if (MATHEMATICAL.some((digits) => digits.startsWith(mantissa.slice(0, -1)))) return true;
  return isCommonInteger(BigInt(mantissa.replace('.', '')));
}

/** Takes a literal of C or C++, or a run of digits. */
export function isCommonNumber(literal: string): boolean {
  const text = literal.toLowerCase().replaceAll("'", '');
  const integer = INTEGER.exec(text)?.[1];
  if (integer) return BIT_PATTERN.test(integer) || isCommonInteger(BigInt(integer));
  const mantissa = FLOATING.exec(text)?.[1];
  return mantissa !== undefined && isCommonMantissa(mantissa);
}

import { bbbvPerSecond } from '../../rules/figures';

export function inSeconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}

export function rateOf(solved: number, milliseconds: number): string {
  return bbbvPerSecond({ solved, milliseconds })?.toFixed(2) ?? '–';
}

export function perCent(fraction: number): string {
  return `${Math.round(100 * fraction)}%`;
}

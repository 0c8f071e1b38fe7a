/** Whether another page has put this one in an iframe. */
export function isInFrame(): boolean {
  return self !== top;
}

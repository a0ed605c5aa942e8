/** A handler for a button that must not act twice on a double click. */
export function once(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    const isSecondClick = event.detail === 2;
    if (!isSecondClick) act();
  };
}

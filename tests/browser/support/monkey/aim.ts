/**
 * Runs in the page, and picks a point on a control that can be hit. Controls that it has seldom
 * picked are likelier, so it explores. `rolls` are chances from 0 to 1.
 */
export function aim(rolls) {
  const controls =
    'button, input, textarea, select, a, label, summary, [role=button], [role=slider], [role=spinbutton], [role=scrollbar], [role=option], [role=grid], [role$=dialog]';
  const visits = (window.monkeyVisits ??= new Map());
  const roleOf = (control) => control.role ?? control.localName;
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim().slice(0, 40);

  function appeal(control, label) {
    if (control.role === 'grid') return 12;
    const novelty = 0.2 + 2 / (1 + (visits.get(label) ?? 0));
    if (/^(Quit|Close|Close window|Cancel)$/.test(nameOf(control))) return novelty / 5;
    if (control.closest('[role=menu], [role=alertdialog]')) return novelty * 8;
    return control.closest('[data-furniture], [role=toolbar]') ? novelty / 2 : novelty;
  }

  // A weighted shuffle, so that only the first few need the costly test for being covered.
  let state = Math.floor(rolls[0] * 2147483646) + 1;
  const roll = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const ranked = [...document.querySelectorAll(controls)]
    .filter((control) => !control.parentElement.closest('[role=grid], [inert]'))
    .map((control) => {
      const place = control.closest('[role$=dialog], [role=menu]')?.ariaLabel ?? 'desktop';
      const label = `${roleOf(control)} "${nameOf(control)}" in ${place}`;
      return { control, label, rank: -Math.log(roll()) / appeal(control, label) };
    })
    .sort((a, b) => a.rank - b.rank);

  for (const { control, label } of ranked) {
    const { left, top, width, height } = control.getBoundingClientRect();
    const x = Math.round(left + width * (0.05 + 0.9 * rolls[1]));
    const y = Math.round(top + height * (0.05 + 0.9 * rolls[2]));
    if (!control.contains(document.elementFromPoint(x, y))) continue;
    visits.set(label, (visits.get(label) ?? 0) + 1);
    return { x, y, label };
  }
}

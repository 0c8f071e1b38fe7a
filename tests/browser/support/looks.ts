import { barIcon, button, showIconBar, windowCalled } from './desktop';

export async function chooseLook(page, look, highContrast = false) {
  await showIconBar(page);
  await barIcon(page, 'Desktop').click();
  const choices = windowCalled(page, 'Desktop Choices');
  await choices.getByRole('radio', { name: look }).check();
  await choices.getByRole('checkbox', { name: 'High contrast' }).setChecked(highContrast);
  await button(choices, 'Save').click();
}

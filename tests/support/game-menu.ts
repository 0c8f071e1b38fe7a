const submenus = {
  'More levels': ['Beginner 9×9', 'Extreme', 'User defined...', 'No guessing'],
  'This game': [
    'Show odds',
    'Take back',
    'Try this board again',
    'Watch again',
    'Fewest clicks',
    'Save board...',
    'Save replay...',
    'Share this board',
  ],
  Play: ['Classic', 'Annoying', 'Stages', 'Start page', 'Open...', 'About'],
  Train: ['Learn...', 'Practise...', "Today's board"],
  Records: ['Best times...', 'Statistics...', 'Games...'],
};

/** The submenu of Minesweeper's menu that holds an item, unless the menu itself shows it. */
export const submenuHolding = (item, shown) =>
  shown.includes(item)
    ? undefined
    : Object.keys(submenus).find((name) => submenus[name].includes(item));

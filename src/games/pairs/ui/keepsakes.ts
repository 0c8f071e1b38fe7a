import { shelfKeepsake, type Keepsake } from '../../../platform/keepsake';
import { Choices } from '../../../wimp';
import { joinedResults } from '../rules/results';
import { adaptiveLevels } from './adaptive-level';
import { pairsChoices } from './choices/choices';
import { draftsKeepsake } from './editor/stored-drafts';
import { cardSetsKeepsake } from './library/restore-sets';
import { savedGameKeepsake } from './saved-game';
import { storedResults } from './statistics/past-results';

export function pairsKeepsakes(application: { id: string; name: string }): Keepsake[] {
  return [
    new Choices(application, pairsChoices).keepsake(),
    cardSetsKeepsake,
    draftsKeepsake,
    savedGameKeepsake,
    shelfKeepsake({ shelf: storedResults }, joinedResults, () => 'add past results of Pairs'),
    shelfKeepsake(
      { shelf: adaptiveLevels },
      (here, backedUp) => (backedUp.experience > here.experience ? backedUp : here),
      () => "take Adaptive's level",
    ),
  ];
}

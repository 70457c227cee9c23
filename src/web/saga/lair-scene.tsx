import type { VNode } from 'preact';
import { itemAt } from '../../engine/lists.ts';
import { lookOf } from '../../games/dragon/looks.ts';
import { heroNow } from '../../games/saga/rules.ts';
import type { SagaTypes } from '../../games/saga/types.ts';
import { approachTo, restText } from '../../games/saga/words.ts';
import { Chest } from '../../views/art/chest.tsx';
import { DuelPicture } from '../../views/art/duel-picture.tsx';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import { Life } from '../dragon/scene.tsx';
import type { Sight } from '../kit/screen.ts';

/** The hero at a monster's door, with the night's rest behind him and a chest before him. */
export function LairScene({ sight: { setup, state, history } }: { sight: Sight<SagaTypes> }): VNode {
  const { say } = useLanguage();
  const lair = itemAt(setup.lairs, state.lair);
  const [hero, look] = [heroNow(state), lookOf(lair.dragon)];
  const rest = history.findLast((event) => event.type === 'rest');
  return (
    <div class="scene duel" data-pose="watch" data-look={look}>
      <div class="lives">
        <Life side="hero" of={state.hero} hp={hero.hp} />
        <p class="round">
          {say({ ru: 'Зелья', en: 'Potions' })} <strong>{hero.potions}</strong>
        </p>
        <Life side="dragon" of={lair.dragon} hp={lair.dragon.hp} />
      </div>
      <DuelPicture look={look}>
        <g transform="translate(326 384)">
          <Chest />
        </g>
      </DuelPicture>
      <div class="approach">
        {rest && (
          <p class="tone-heal">
            <Icon name="game-icons:campfire" /> {say(restText(rest.healed, rest.brewed))}
          </p>
        )}
        <p>{say(approachTo(lair))}</p>
      </div>
    </div>
  );
}

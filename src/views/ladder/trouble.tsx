import type { VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../language.ts';
import { Icon, PageTitle } from '../parts.tsx';
import { PLACES } from '../places.ts';

const TITLES: Readonly<Record<number, Localized>> = {
  403: { ru: 'Стража не пускает', en: 'The guards say no' },
  404: { ru: 'Здесь чисто поле', en: 'An empty field' },
  410: { ru: 'Был, да сплыл', en: 'Gone for good' },
  429: { ru: 'Не так быстро', en: 'Not so fast' },
  503: { ru: 'На арене перерыв', en: 'The arena is resting' },
};

export function troubleTitle(status: number): Localized {
  return TITLES[status] ?? { ru: 'Не вышло', en: 'That did not work' };
}

export function Trouble({ status, text }: { status: number; text: Localized }): VNode {
  const { say } = useLanguage();
  return (
    <>
      <PageTitle title={say(troubleTitle(status))}>{say({ ru: `Ошибка ${status}`, en: `Error ${status}` })}</PageTitle>
      <div class="panel leaflet placard">
        <Icon name="game-icons:broken-shield" />
        <p>{say(text)}</p>
        <div class="row">
          <a class="button primary" href="/">
            {say({ ru: 'На главную', en: 'Home' })}
          </a>
          <a class="button" href={PLACES.ladder.path}>
            {say(PLACES.ladder.title)}
          </a>
        </div>
      </div>
    </>
  );
}

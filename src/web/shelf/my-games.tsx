import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { countEn, countRu } from '../../engine/format.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import { excerpt } from '../../engine/names.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import { PLACES } from '../../views/places.ts';
import { Button } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { downloadRecord } from '../kit/files.ts';
import { Paged } from '../kit/paged.tsx';
import type { TableProps } from '../table/table.ts';
import { gameNamed, openSaved } from './opening.ts';
import { discard, type Label, labels, savedAt } from './shelf.ts';
import './my-games.css';

const WHERE = {
  ru: 'Игры хранятся только в этом браузере. Чтобы перенести игру или сберечь её надолго, скачайте запись.',
  en: 'Games are kept in this browser alone. To move one, or to keep it for good, download its record.',
};
const EMPTY = {
  ru: 'Пока пусто. Любая игра попадает сюда с первым ходом.',
  en: 'Nothing yet. Every game comes here with its first move.',
};

function titleOf({ game, about }: Label): Localized {
  const known = gameNamed(game);
  const title = known ? PLACES[known].title : { ru: excerpt(game), en: excerpt(game) };
  return about ? { ru: `${title.ru}: ${about.ru}`, en: `${title.en}: ${about.en}` } : title;
}

function outcomeText(game: string, outcome: string): Localized {
  if (outcome === 'unfinished') return { ru: 'не окончена', en: 'unfinished' };
  if (game !== 'saga') return { ru: 'окончена', en: 'finished' };
  return outcome === 'won' ? { ru: 'победа', en: 'won' } : { ru: 'поражение', en: 'lost' };
}

function progressOf({ game, facts }: Label): Localized[] {
  if (!facts) return [{ ru: 'не открывается', en: 'does not open' }];
  const { moves, outcome, seed } = facts;
  return [
    outcomeText(game, outcome),
    ...(moves > 0 ? [{ ru: countRu(moves, 'ход', 'хода', 'ходов'), en: countEn(moves, 'move') }] : []),
    { ru: `код ${excerpt(seed)}`, en: `seed ${excerpt(seed)}` },
  ];
}

async function downloadSaved({ key, game, facts }: Label): Promise<void> {
  const saved = await savedAt(key);
  if (saved) downloadRecord(game, facts?.seed ?? 'unreadable', saved.text);
}

interface RowProps {
  readonly label: Label;
  readonly isOpen: boolean;
  readonly onOpen: () => void;
  readonly onDelete: () => void;
}

function Row({ label, isOpen, onOpen, onDelete }: RowProps): VNode {
  const { language, say } = useLanguage();
  const [isAsking, setAsking] = useState(false);
  const known = gameNamed(label.game);
  const when = new Date(label.changedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li class="card shelved" aria-current={isOpen || undefined}>
      <div class="shelved-words">
        <h3 class="name">
          {known && <Icon name={PLACES[known].icon} />} {say(titleOf(label))}
        </h3>
        <small class="muted name">{[...progressOf(label).map(say), when].join(' · ')}</small>
      </div>
      {/* The last button stays the same element, and so keeps the focus: pressed twice, it deletes nothing. */}
      <div class="row">
        {isAsking ? (
          <Button key="sure" kind="primary" onClick={onDelete}>
            {say({ ru: 'Удалить насовсем', en: 'Delete for good' })}
          </Button>
        ) : (
          [
            <Button key="open" onClick={onOpen}>
              {say(isOpen ? { ru: 'Вернуться', en: 'Go back' } : { ru: 'Открыть', en: 'Open' })}
            </Button>,
            <Button key="download" kind="quiet" onClick={() => downloadSaved(label)}>
              {say({ ru: 'Скачать', en: 'Download' })}
            </Button>,
          ]
        )}
        <Button kind="quiet" onClick={() => setAsking(!isAsking)}>
          {say(isAsking ? { ru: 'Оставить', en: 'Keep' } : { ru: 'Удалить', en: 'Delete' })}
        </Button>
      </div>
    </li>
  );
}

/** The shelf: every game that was played, set up or opened in this browser. */
export function MyGames<T extends GameTypes>({ table }: TableProps<T>): VNode {
  const { say } = useLanguage();
  const [games, setGames] = useState<readonly Label[]>();
  const refresh = async (): Promise<void> => setGames((await labels()).filter(({ isBlank }) => !isBlank));
  useLayoutEffect(() => {
    table.saver.flush();
    void refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  const open = async ({ key }: Label): Promise<void> => {
    await openSaved(table, key);
    table.ask(undefined);
  };
  const remove = async ({ key }: Label): Promise<void> => {
    if (key === table.saver.key) table.deal({});
    if (key === table.displaced) table.dismiss();
    await discard(key);
    await refresh();
  };
  return (
    <Dialog title={say({ ru: 'Мои игры', en: 'My games' })} onClose={() => table.ask(undefined)}>
      {games && (
        <div class="stack shelf">
          <p class="muted">{say(games.length > 0 ? WHERE : EMPTY)}</p>
          <Paged items={games} size={20} nameOf={titleOf}>
            {(page) => (
              <ul>
                {page.map((label) => (
                  <Row
                    key={label.key}
                    label={label}
                    isOpen={label.key === table.saver.key}
                    onOpen={() => open(label)}
                    onDelete={() => remove(label)}
                  />
                ))}
              </ul>
            )}
          </Paged>
        </div>
      )}
    </Dialog>
  );
}

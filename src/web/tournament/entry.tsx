// The front door of rooms, which also replays a tournament's record.
import './entry.css';
import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { unknownGame, unsealRecord } from '../../engine/record.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { GAME_IDS, PLACES } from '../../views/places.ts';
import { roomPath } from '../../views/rooms/codes.ts';
import { Button, Tick } from '../kit/controls.tsx';
import { readRecordFile, useDroppedFiles } from '../kit/files.ts';
import { carriesRecord, linkTo, recordIn } from '../kit/links.ts';
import { mount } from '../kit/mount.tsx';
import { replaceFragment } from '../kit/screen.ts';
import { recentRooms } from '../rooms/recent.ts';
import { useRequest } from '../rooms/request.tsx';
import { joinByCode, openRoom, tryAlone } from './opening.ts';

const NOT_OPENED: Localized = {
  ru: 'Не удалось открыть запись. Обновите страницу и попробуйте ещё раз.',
  en: 'The record could not be opened. Reload the page and try again.',
};

function RecentRooms(): VNode | null {
  const { language, say } = useLanguage();
  const [visits, setVisits] = useState(recentRooms);
  useEffect(() => addEventListener('pageshow', () => setVisits(recentRooms())), []);
  if (visits.length === 0) return null;
  const when = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  return (
    <div class="door-recent">
      <h3>{say({ ru: 'Вернуться в комнату', en: 'Back to a room' })}</h3>
      <ul>
        {visits.map(({ code, kind, isHost, name, at }) => (
          <li key={code}>
            <a href={roomPath(code)}>
              {say(PLACES[kind].title)} {code}
            </a>{' '}
            <small class="muted name">
              {[isHost && say({ ru: 'ведущий', en: 'host' }), name, new Date(at).toLocaleString(language, when)]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}

function CodeForm(): VNode {
  const { say } = useLanguage();
  const [typed, setTyped] = useState('');
  const { isBusy, fault, run } = useRequest();
  const faultId = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    void run(() => joinByCode(typed));
  };
  return (
    <form class="panel stack" noValidate onSubmit={submit}>
      <h2>{say({ ru: 'Войти по коду', en: 'Join by code' })}</h2>
      <div class="door-code">
        <label class="field">
          {say({ ru: 'Код комнаты', en: 'Room code' })}
          <input
            value={typed}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            enterKeyHint="go"
            spellcheck={false}
            aria-invalid={fault !== undefined}
            aria-describedby={faultId}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" aria-disabled={isBusy}>
          {say({ ru: 'Войти', en: 'Enter' })}
        </button>
        <div id={faultId}>
          <Fault text={fault} />
        </div>
      </div>
      <RecentRooms />
    </form>
  );
}

function NewTournament(): VNode {
  const { say } = useLanguage();
  const { isBusy, fault, run } = useRequest();
  return (
    <section class="panel stack">
      <h2>{say({ ru: 'Турнир для класса', en: 'A class tournament' })}</h2>
      <p>
        {say({
          ru: 'От 2 до 200 игроков и четверть часа. Ваш экран — на проектор, игроки входят с телефонов. В каждом раунде все выбирают по вещи и бьются парами, а в конце видно, где был расчёт, а где удача.',
          en: 'For 2 to 200 players and a quarter of an hour. Your screen goes on the projector, and the players join by phone. Each round everyone picks a thing and fights in pairs, and the end shows what was skill and what was luck.',
        })}
      </p>
      <div class="row">
        <Button
          kind="primary"
          icon={PLACES.tournament.icon}
          off={isBusy}
          onClick={() => run(() => openRoom({ kind: 'tournament' }))}
        >
          {say({ ru: 'Открыть турнир', en: 'Open a tournament' })}
        </Button>
        <Button
          icon="game-icons:cog"
          off={isBusy}
          onClick={() => run(() => tryAlone(say({ ru: 'Гость', en: 'Guest' })))}
        >
          {say({ ru: 'Попробовать в одиночку', en: 'Try it alone' })}
        </Button>
      </div>
      <Fault text={fault} />
    </section>
  );
}

function NewDraft(): VNode {
  const { say } = useLanguage();
  const [heroes, setHeroes] = useState(false);
  const { isBusy, fault, run } = useRequest();
  return (
    <section class="panel stack">
      <h2>{say({ ru: 'Драфт вдвоём', en: 'The draft for two' })}</h2>
      <p>
        {say({
          ru: 'Отправьте другу ссылку, по очереди наберите бойцов и вещи и посмотрите, чья команда сильнее.',
          en: 'Send a friend the link, take turns to pick fighters and things, and see whose team is stronger.',
        })}
      </p>
      <div class="row">
        <Button icon={PLACES.draft.icon} off={isBusy} onClick={() => run(() => openRoom({ kind: 'draft', heroes }))}>
          {say({ ru: 'Открыть драфт', en: 'Open a draft' })}
        </Button>
        <Tick isOn={heroes} onChange={setHeroes}>
          {say({ ru: 'С героями сказок', en: 'With the folk-tale heroes' })}
        </Tick>
      </div>
      <Fault text={fault} />
    </section>
  );
}

function FrontDoor(): VNode {
  const { say } = useLanguage();
  const [replay, setReplay] = useState<VNode>();
  const { fault, run } = useRequest();
  const picker = useRef<HTMLInputElement>(null);
  const close = (): void => {
    replaceFragment();
    setReplay(undefined);
  };
  const open = (read: () => Promise<string>): void =>
    void run(async () => {
      try {
        const record = unsealRecord(await read());
        if (!GAME_IDS.some((id) => id === record.game)) throw unknownGame(record.game);
        const link = await linkTo(record);
        if (record.game !== 'tournament') {
          close();
          return void location.assign(link);
        }
        const shown = (await import('./replay.tsx')).replayOf(record, close);
        // Nothing is stored, so the address keeps the record through a reload or a change of language.
        replaceFragment(new URL(link).hash);
        return void setReplay(shown);
      } catch (error) {
        close();
        return { text: error instanceof TiltyardError ? error.text : NOT_OPENED };
      }
    });
  const openFile = (file: File | undefined): void => file && open(() => readRecordFile(file));
  useDroppedFiles(([file]) => openFile(file));
  useEffect(() => {
    const followLink = (): void => void (carriesRecord(location.hash) && open(() => recordIn(location.hash)));
    addEventListener('hashchange', followLink);
    followLink();
  }, []);
  const choose = (input: HTMLInputElement): void => {
    openFile(input.files?.[0]);
    input.value = '';
  };

  return (
    replay ?? (
      <div class="stack">
        <Fault text={fault} />
        <div class="door">
          <CodeForm />
          <NewTournament />
          <NewDraft />
          <section class="panel stack">
            <h2>{say({ ru: 'Запись турнира', en: "A tournament's record" })}</h2>
            <p>
              {say({
                ru: 'После турнира можно скачать его запись. Откройте её здесь, чтобы пересмотреть любой матч и таблицу.',
                en: 'After a tournament you can download its record. Open it here to watch any match and the table again.',
              })}
            </p>
            <div class="row">
              <Button icon="game-icons:open-book" onClick={() => picker.current?.click()}>
                {say({ ru: 'Открыть запись', en: 'Open a record' })}
              </Button>
              <input ref={picker} type="file" hidden onChange={(event) => choose(event.currentTarget)} />
            </div>
          </section>
        </div>
      </div>
    )
  );
}

mount(<FrontDoor />);

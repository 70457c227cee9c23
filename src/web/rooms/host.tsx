// A tournament's host: the projector with its controls, or the host's own seat with the same controls beside it.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { PLAYERS } from '../../games/tournament/defaults.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import type { RoomSettings, TournamentRoom } from '../../views/rooms/schemas.ts';
import { MainButton, roundAhead, SHOW_PODIUM, type Step, Tool } from './hall.tsx';
import { NameField, obstacleIn, type RoomProps, YOUR_NAME } from './join.tsx';
import { Downloads, Projector, useShow } from './projector.tsx';
import { lastVisitTo } from './recent.ts';
import { RequestDialog, useRequest } from './request.tsx';
import type { ScenarioDialog } from './scenario-dialog.tsx';
import { SeatsDialog } from './seats.tsx';
import { computersIn, SettingsDialog } from './settings.tsx';

type DialogProps = RoomProps<TournamentRoom> & { readonly onClose: () => void };

const NOT_LOADED: Localized = {
  ru: 'Не удалось загрузить эту часть страницы. Обновите страницу.',
  en: 'That part of the page could not be loaded. Reload the page.',
};
const PLAY_TOO: Localized = { ru: 'Я тоже играю', en: 'I play too' };

function isLastRound({ tournament, players }: TournamentRoom): boolean {
  return tournament.round >= tournament.lastRound || players.length < PLAYERS.fewest;
}

/** What the host's move will do. */
function moveLabel(room: TournamentRoom): Localized {
  const { stage, round } = room.tournament;
  // A host who came in late has only that pick among the legal moves.
  if (room.legal.length > 0 && room.legal.every(({ type }) => type === 'class')) {
    return { ru: 'Сначала выберите класс бойца', en: 'Pick your own class first' };
  }
  if (stage === 'class') return { ru: 'Не ждать: начать раунд 1', en: 'Stop waiting: start round 1' };
  if (stage === 'pick') return { ru: 'Не ждать: в бой', en: 'Stop waiting: fight' };
  if (stage === 'result') return isLastRound(room) ? SHOW_PODIUM : roundAhead(round + 1);
  return room.players.length < PLAYERS.fewest
    ? { ru: 'Чтобы начать, нужны двое', en: 'It takes two to start' }
    : { ru: 'Начать турнир', en: 'Start the tournament' };
}

function PlayDialog({ room, connection, onClose }: DialogProps): VNode {
  const { say } = useLanguage();
  const [name, setName] = useState(() => lastVisitTo(room.code)?.name ?? '');
  return (
    <RequestDialog
      title={say(PLAY_TOO)}
      action={{ ru: 'Играть', en: 'Join' }}
      send={() => connection.send('/players', { name })}
      onClose={onClose}
    >
      <NameField label={YOUR_NAME} name={name} onInput={setName} />
    </RequestDialog>
  );
}

function FinishDialog({ room, connection, onClose }: DialogProps): VNode {
  const { say } = useLanguage();
  const { round, lastRound } = room.tournament;
  return (
    <RequestDialog
      title={say({ ru: 'Закончить досрочно?', en: 'Finish early?' })}
      action={{ ru: 'Закончить турнир', en: 'Finish the tournament' }}
      send={() => connection.send('/finish')}
      onClose={onClose}
    >
      <p>
        {say({
          ru: `Сыграно раундов: ${round} из ${lastRound}. Таблица станет итоговой, и продолжить будет нельзя.`,
          en: `Rounds played: ${round} of ${lastRound}. The table becomes final, and there is no going on.`,
        })}
      </p>
    </RequestDialog>
  );
}

const DIALOGS = { seats: SeatsDialog, settings: SettingsDialog, play: PlayDialog, finish: FinishDialog };

interface HostPageProps extends RoomProps<TournamentRoom> {
  /** A host who plays may still want the projector. */
  readonly isWatching: boolean;
  readonly onWatch: (isWatching: boolean) => void;
  /** The host's own seat, if there is one. */
  readonly children: ComponentChildren;
}

export function HostPage({ room, connection, isWatching, onWatch, children: seat }: HostPageProps): VNode {
  const { say } = useLanguage();
  const show = useShow(room);
  const [moving, setting] = [useRequest(), useRequest()];
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | 'scenario'>();
  const [lazy, setLazy] = useState<{ ScenarioDialog: typeof ScenarioDialog }>();
  const { phase, clock, tournament } = room;
  const hasSeat = room.you.player !== null;
  const canSwitch = hasSeat && phase !== 'lobby';
  const isProjector = !canSwitch || isWatching;

  const move = room.legal.find(({ type }) => type === 'start' || type === 'next');
  const take = move && !moving.isBusy ? () => void moving.run(() => connection.move(move)) : undefined;
  const step: Step | undefined =
    (isProjector && show.step) || (phase === 'over' ? undefined : { label: moveLabel(room), take });
  const set = (settings: RoomSettings): void => void setting.run(() => connection.send('/settings', settings));
  const openScenario = (): void =>
    void setting.run(async () => {
      const loaded = await import('./scenario-dialog.tsx').catch(() => undefined);
      if (!loaded) return { text: NOT_LOADED };
      setLazy({ ScenarioDialog: loaded.ScenarioDialog });
      setDialog('scenario');
      return undefined;
    });

  const controls = (
    <>
      {step && (
        <MainButton
          step={step}
          moment={show.moment}
          hasKeys={isProjector}
          isSecondary={!isProjector && room.legal.length > 1}
        />
      )}
      {phase !== 'over' && (clock.isPaused || (phase === 'playing' && clock.seconds > 0)) && (
        <Tool
          icon={clock.isPaused ? 'game-icons:sands-of-time' : 'game-icons:pause-button'}
          label={clock.isPaused ? { ru: 'Пустить часы', en: 'Resume' } : { ru: 'Пауза', en: 'Pause' }}
          onClick={() => set({ isPaused: !clock.isPaused })}
        />
      )}
      {phase !== 'over' && (
        <Tool
          icon="game-icons:settings-knobs"
          label={{ ru: 'Настройки', en: 'Settings' }}
          onClick={() => setDialog('settings')}
        />
      )}
      <Tool
        icon="game-icons:three-friends"
        label={{ ru: 'Игроки', en: 'Players' }}
        onClick={() => setDialog('seats')}
      />
      {phase === 'lobby' && (
        <>
          <Tool
            icon="game-icons:anvil-impact"
            label={{ ru: 'Свои классы', en: 'Own classes' }}
            onClick={openScenario}
          />
          <Tool
            icon="game-icons:cog"
            label={{ ru: 'Добавить компьютер', en: 'Add a computer' }}
            onClick={() => set({ computers: computersIn(room) + 1 })}
          />
        </>
      )}
      {!hasSeat && !obstacleIn({ ...room, isOpen: true }) && (
        <Tool icon="game-icons:person" label={PLAY_TOO} onClick={() => setDialog('play')} />
      )}
      {canSwitch && (
        <Tool
          icon={isProjector ? 'game-icons:smartphone' : 'game-icons:film-projector'}
          label={isProjector ? { ru: 'Моя игра', en: 'My game' } : { ru: 'Проектор', en: 'Projector' }}
          onClick={() => onWatch(!isProjector)}
        />
      )}
      {tournament.stage === 'result' && !isLastRound(room) && (
        <Tool
          icon="game-icons:checkered-flag"
          label={{ ru: 'Закончить', en: 'Finish early' }}
          onClick={() => setDialog('finish')}
        />
      )}
      <Fault text={moving.fault ?? setting.fault} />
    </>
  );

  const Open = dialog === 'scenario' ? lazy?.ScenarioDialog : dialog && DIALOGS[dialog];
  return (
    <>
      {isProjector ? (
        <Projector room={room} connection={connection} show={show}>
          {controls}
        </Projector>
      ) : (
        <>
          {seat}
          <section
            class="hall-controls host-strip"
            data-stage={tournament.stage}
            aria-label={say({ ru: 'Пульт ведущего', en: "The host's controls" })}
          >
            {controls}
            {phase === 'over' && <Downloads code={room.code} />}
          </section>
        </>
      )}
      {Open && (
        <Open room={room} connection={connection} link={show.address.link} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}

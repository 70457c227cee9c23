import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Localized, localized } from '../../engine/language.ts';
import { isSameData } from '../../engine/lists.ts';
import type { TournamentPick } from '../../games/tournament/types.ts';
import type { TournamentRoom } from '../../views/rooms/schemas.ts';
import type { Connection } from './connection.ts';

/** So long before time is up, a pick that is marked but not confirmed is sent, since it beats one made by chance. */
const LAST_MOMENT_MS = 1200;

const NOT_TAKEN: Localized = { ru: 'Ваш выбор не принят.', en: 'Your pick was not taken.' };

/** A pick on its way from the player's finger to the server. */
export interface Decision {
  /** A `half` is a thing that has yet to be told what it replaces. */
  readonly step: 'open' | 'half' | 'marked' | 'sending' | 'made';
  readonly pick: TournamentPick | undefined;
  /** Why the last pick was refused. It outlasts its stage, since the usual reason is that the stage has ended. */
  readonly fault: Localized | undefined;
  mark(pick: TournamentPick): void;
  send(): void;
}

/** Names the player's decision. A latecomer's class stays open while the stages change. */
export function decisionIn({ own, tournament }: TournamentRoom): string {
  return own?.classes.length ? 'class' : `${tournament.stage} ${tournament.round}`;
}

export function useDecision(room: TournamentRoom, connection: Connection): Decision {
  const name = decisionIn(room);
  const [draft, setDraft] = useState<{ name: string; pick: TournamentPick; isSent: boolean }>();
  const [fault, setFault] = useState<Localized>();
  const marked = draft?.name === name ? draft : undefined;
  const made = room.own?.pick ?? undefined;
  const isLegal = room.legal.some((move) => isSameData(move, marked?.pick));
  const step = made ? 'made' : !marked ? 'open' : marked.isSent ? 'sending' : isLegal ? 'marked' : 'half';

  const send = async (): Promise<void> => {
    if (!marked || step !== 'marked') return;
    const sent = { ...marked, isSent: true };
    setDraft(sent);
    const refusal = await connection.move(marked.pick);
    setFault(refusal && localized((language) => `${NOT_TAKEN[language]} ${refusal.text[language]}`));
    if (refusal) setDraft((now) => (now === sent ? marked : now));
  };
  const { endsAt } = room.clock;
  useLayoutEffect(() => {
    if (step !== 'marked' || endsAt === null || fault) return;
    const timer = setTimeout(send, endsAt - connection.now() - LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  }, [step, marked, endsAt, fault]);
  const isResult = room.tournament.stage === 'result';
  useEffect(() => (isResult ? () => setFault(undefined) : undefined), [isResult]);

  const mark = (pick: TournamentPick): void => {
    setDraft({ name, pick, isSent: false });
    setFault(undefined);
  };
  return { step, pick: made ?? marked?.pick, fault, mark, send };
}

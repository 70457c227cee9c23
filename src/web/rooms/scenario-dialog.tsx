// Loaded only when the host asks for it, since it brings the scenario's reader.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { listOfNames } from '../../engine/names.ts';
import { classNameOf, hasOwnClasses } from '../../games/arena/fighter-class.ts';
import { castOf, tournamentNotes } from '../../games/tournament/settings.ts';
import { useLanguage } from '../../views/language.ts';
import type { TournamentRoom } from '../../views/rooms/schemas.ts';
import { type Choice, Choices } from '../kit/controls.tsx';
import { useDroppedFiles } from '../kit/files.ts';
import { withoutSample } from '../lab/bench.ts';
import { BenchStore } from '../lab/bench-store.ts';
import { Notes, ScenarioInput, verdictOf } from '../scenario/scenario-input.tsx';
import { useScenario } from '../scenario/use-scenario.ts';
import type { RoomProps } from './join.tsx';
import { RequestDialog, type Send } from './request.tsx';

type Origin = 'file' | 'workshop' | 'heroes';

const EXAMPLE: Localized = {
  ru: 'классы:\n  Ёж: { шипы: 30% }\n  Заяц: { уворот: 25% }',
  en: 'classes:\n  Hedgehog: { thorns: 30% }\n  Hare: { dodge: 25% }',
};

export function ScenarioDialog({ connection, onClose }: RoomProps<TournamentRoom> & { onClose: () => void }): VNode {
  const { say } = useLanguage();
  const [origin, setOrigin] = useState<Origin>('file');
  const reader = useScenario('arena');
  useDroppedFiles((files) => {
    setOrigin('file');
    reader.give(files);
  });
  const [workshop] = useState(() => withoutSample(new BenchStore(() => {}).bench.arena));
  const choices = useMemo((): Choice<Origin>[] => {
    const designed = hasOwnClasses(workshop) ? castOf(workshop).classes.map(classNameOf) : [];
    const title = { ru: 'Из мастерской', en: 'From the workshop' };
    return [
      { value: 'file', title: { ru: 'Из файла или текста', en: 'From a file or a text' } },
      ...(designed.length > 0 ? [{ value: 'workshop', title, about: listOfNames(designed, 3) } as const] : []),
      { value: 'heroes', title: { ru: 'Герои сказок', en: 'Folk-tale heroes' } },
    ];
  }, []);

  const { reading } = reader;
  const scenario = { file: reading?.scenario?.settings, workshop, heroes: null }[origin];
  const { notes, fault } = useMemo(() => verdictOf(() => (scenario ? tournamentNotes(scenario) : [])), [scenario]);
  const send: Send = async () => {
    if (fault) return { text: fault };
    if (scenario !== undefined) return connection.send('/settings', { scenario });
    if (!reading) return { text: { ru: 'Выберите файл или вставьте текст.', en: 'Choose a file, or paste a text.' } };
    return {
      text: reading.fault
        ? { ru: 'Исправьте сценарий или дайте другой.', en: 'Mend the scenario, or give another.' }
        : { ru: 'Сценарий ещё читается…', en: 'The scenario is still being read…' },
    };
  };
  return (
    <RequestDialog
      title={say({ ru: 'Свои классы бойцов и вещи', en: 'Your own classes and things' })}
      action={{ ru: 'Играть с ними', en: 'Use these' }}
      send={send}
      subject={origin === 'file' ? reading : origin}
      onClose={onClose}
    >
      <Choices
        legend={say({ ru: 'Откуда взять', en: 'Source' })}
        choices={choices}
        value={origin}
        onChange={setOrigin}
      />
      {origin === 'file' && <ScenarioInput reader={reader} example={say(EXAMPLE)} />}
      <Notes notes={notes} />
    </RequestDialog>
  );
}

// The ways in which settings leave the page: as a game, a file and a link.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, GameTypes } from '../../engine/game.ts';
import { isClassId } from '../../games/arena/classes.ts';
import { type Design, doubtsAbout, linkToDesign } from '../../play/design-link.ts';
import { Session } from '../../play/session.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import { download } from '../kit/files.ts';
import { LinkDialog } from '../kit/link-dialog.tsx';
import { linkTo } from '../kit/links.ts';

const ABOUT = {
  ru: 'В ссылке все настройки: друг откроет их у себя, посмотрит бой и сможет переделать по-своему.',
  en: 'The link holds all the settings: a friend can open them, watch the fight and change them.',
};

export async function play<T extends GameTypes>(game: Game<T>, settings: T['settings']): Promise<void> {
  const link = new URL(await linkTo(Session.start(game, settings).record()), location.href);
  if (game.id === 'arena') link.searchParams.set('watch', '');
  location.assign(link);
}

interface SharingProps {
  readonly design: Design;
  readonly off: boolean;
}

/** Named after the newest own class, so that a teacher can tell the pupils' files apart. */
function fileNameOf({ game, settings }: Design): string {
  const classes = game === 'arena' ? Object.keys(settings.classes ?? {}) : [];
  const words = classes.findLast((key) => !isClassId(key))?.match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${[game, ...words].join('-')}.yaml`;
}

export function DownloadButton({ design, off }: SharingProps): VNode {
  const { language, say } = useLanguage();
  const save = async (): Promise<void> => {
    const { writeScenario } = await import('../../scenario/write.ts');
    download(fileNameOf(design), writeScenario(design.game, design.settings, language));
  };
  return (
    <Button kind="quiet" icon="game-icons:scroll-unfurled" off={off} onClick={save}>
      {say({ ru: 'Скачать сценарий', en: 'Download scenario' })}
    </Button>
  );
}

export function SendButton({ design, off, kind }: SharingProps & { kind?: 'quiet' }): VNode {
  const { say } = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const title = say({ ru: 'Отправить другу', en: 'Send to a friend' });
  return (
    <>
      <Button kind={kind} icon="game-icons:envelope" off={off} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <LinkDialog
          title={title}
          about={ABOUT}
          makeLink={() => linkToDesign(location.origin, design)}
          doubtsAbout={doubtsAbout}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

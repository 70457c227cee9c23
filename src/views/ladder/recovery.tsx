import type { VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../language.ts';
import { Fault, Icon, PageTitle } from '../parts.tsx';
import { FighterLink, Portrait } from './parts.tsx';
import { PATHS } from './paths.ts';
import type { Profile } from './schemas.ts';

export const RECOVERY_TITLE: Localized = { ru: 'Забрать бойца', en: 'Claim a fighter' };

/** Why there is nothing to claim, if that is so. */
function obstacle({ retired, recoveryKey }: Profile): Localized | undefined {
  if (retired) {
    return {
      ru: 'Этот боец ушёл на покой, и ссылка больше не действует.',
      en: 'This fighter has retired, and the link works no more.',
    };
  }
  if (!recoveryKey) return undefined;
  return {
    ru: 'Этот боец уже ваш. Чтобы перенести его, откройте ссылку на другом устройстве.',
    en: 'This fighter is yours already. To move it, open the link on the other device.',
  };
}

/** Opening the link changes nothing, so a messenger's preview cannot spend it. */
export function Recovery({ fighter, fault }: { fighter: Profile; fault?: Localized }): VNode {
  const { say } = useLanguage();
  const reason = obstacle(fighter);
  return (
    <>
      <PageTitle title={say(RECOVERY_TITLE)} />
      <form class="panel stack leaflet" method="post" action={PATHS.recover(fighter.id)}>
        <div class="victor">
          <Portrait of={fighter.class} />
          <h2>
            <FighterLink id={fighter.id} name={fighter.name} />
          </h2>
        </div>
        <Fault text={fault} />
        {reason ? (
          <p>{say(reason)}</p>
        ) : (
          <>
            <p>
              {say({
                ru: 'Боец перейдёт в этот браузер, а прежний перестанет им распоряжаться. Эта ссылка больше не сработает, а новую вы найдёте на странице бойца.',
                en: "The fighter moves to this browser, and the earlier one loses it. This link will not work again: you will find a new one on the fighter's page.",
              })}
            </p>
            <label class="field">
              {say({ ru: 'Ссылка для восстановления', en: 'Recovery link' })}
              <input name="key" autocomplete="off" required />
              <small>
                {say({
                  ru: 'Если здесь пусто, вставьте ссылку целиком.',
                  en: 'If this is empty, paste the whole link.',
                })}
              </small>
            </label>
            <button type="submit" class="button primary">
              <Icon name="game-icons:key" />
              {say({ ru: 'Забрать себе', en: 'Make it mine' })}
            </button>
          </>
        )}
      </form>
    </>
  );
}

import { type Name, spellings } from '../../engine/names.ts';
import type { IconName } from '../parts.tsx';

/** The first that fits is taken. Names are folded: lower case, and е for ё. */
const THING_ICONS: readonly (readonly [RegExp, IconName])[] = [
  [/(^|[ -])иг(л|олк)|needle/, 'game-icons:sewing-needle'],
  [/шлем|helm/, 'game-icons:viking-helmet'],
  [/меч|sword/, 'game-icons:broadsword'],
  [/щит|shield/, 'game-icons:round-shield'],
  [/плащ|cloak/, 'game-icons:cape'],
  [/кольцо|\bring/, 'game-icons:diamond-ring'],
  [/сапог|boot/, 'game-icons:leather-boot'],
  [/пояс|belt/, 'game-icons:belt'],
  [/оберег|амулет|charm|amulet/, 'game-icons:gem-pendant'],
  [/булава|mace/, 'game-icons:flanged-mace'],
  [/кольчуга|доспех|mail|armou?r/, 'game-icons:chain-mail'],
  [/варежки|рукавиц|перчатк|mitten|glove/, 'game-icons:winter-gloves'],
  [/половник|ladle/, 'game-icons:ladle'],
  [/лапти|sandal/, 'game-icons:sandal'],
  [/топор|\baxe/, 'game-icons:battle-axe'],
  [/шапк|шляп|колпак|\b(cap|hat)\b/, 'game-icons:pointy-hat'],
  [/ковер|коврик|carpet|\brug\b/, 'game-icons:rolled-cloth'],
  [/стрел[аы]|\barrow/, 'game-icons:broadhead-arrow'],
  [/подков|horseshoe/, 'game-icons:horseshoe'],
  [/шкур|skin\b|\b(hide|pelt)\b/, 'game-icons:animal-hide'],
  [/хрен|редьк|репк?а|radish|turnip/, 'game-icons:beet'],
  [/дубин|палица|cudgel|\bclub/, 'game-icons:wood-club'],
  [/свист|whistle/, 'game-icons:whistle'],
  [/(^|[ -])трав[аык]|\bherb|grass/, 'game-icons:herbs-bundle'],
  [/клык|\bfang/, 'game-icons:bestial-fangs'],
  [/(^|[ -])зуб|tooth/, 'game-icons:tooth'],
  [/пиявк|leech/, 'game-icons:leeching-worm'],
  [/чаша|кубок|\bcup\b|chalice|goblet/, 'game-icons:jeweled-chalice'],
  [/зеркал|mirror/, 'game-icons:mirror-mirror'],
  [/(ядовит|отравл).* ябло|poison.* apple/, 'game-icons:apple-core'],
  [/ябло|\bapple/, 'game-icons:shiny-apple'],
  [/мухомор|гриб|toadstool|mushroom/, 'game-icons:spotted-mushroom'],
  [/подорожник|(^|[ -])лист|plantain|\bleaf/, 'game-icons:linden-leaf'],
  [/скатерт|самобранк|tablecloth/, 'game-icons:hot-meal'],
  [/гусли|арфа|gusli|\bharp\b/, 'game-icons:lyre'],
  [/(^|[ -])вода|зелье|\bwater\b|potion/, 'game-icons:round-potion'],
  [/(^|[ -])пер(о|ышко)($|[ ,-])|feather/, 'game-icons:feather'],
  [/яйцо|яичко|\begg/, 'game-icons:easter-egg'],
];

/** A picture guessed from a thing's name, in either language. */
export function thingIcon(name: Name): IconName {
  const spelt = spellings(name).join(' ');
  return THING_ICONS.find(([noun]) => noun.test(spelt))?.[1] ?? 'game-icons:knapsack';
}

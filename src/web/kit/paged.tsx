import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatCount } from '../../engine/format.ts';
import { fold } from '../../engine/language.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from './controls.tsx';

interface PagedProps<Item> {
  readonly items: readonly Item[];
  readonly size: number;
  readonly opensAtEnd?: boolean;
  readonly nameOf: (item: Item) => Name;
  readonly children: (page: readonly Item[]) => ComponentChildren;
}

/** A list that may be thousands long: past one page, it gets a search by name and buttons to turn the pages. */
export function Paged<Item>({ items, size, opensAtEnd, nameOf, children }: PagedProps<Item>): VNode {
  const { language, say } = useLanguage();
  const [query, setQuery] = useState('');
  const [wanted, setWanted] = useState(opensAtEnd ? Math.ceil(items.length / size) - 1 : 0);
  const isLong = items.length > size;
  const found = useMemo(() => {
    const part = isLong ? fold(query) : '';
    return part ? items.filter((item) => fold(nameIn(nameOf(item), language)).includes(part)) : items;
  }, [items, query]);
  const pages = Math.max(1, Math.ceil(found.length / size));
  const page = Math.min(wanted, pages - 1);
  const search = (text: string): void => {
    setQuery(text);
    setWanted(0);
  };
  const [number, total] = [formatCount(page + 1, language), formatCount(pages, language)];
  return (
    <div class="stack">
      {isLong && (
        <div class="row page-turner">
          <input
            type="search"
            aria-label={say({ ru: 'Найти по имени', en: 'Find by name' })}
            placeholder={say({ ru: 'Найти по имени', en: 'Find by name' })}
            value={query}
            onInput={(event) => search(event.currentTarget.value)}
          />
          <Button kind="quiet" off={page === 0} onClick={() => setWanted(page - 1)}>
            {say({ ru: 'Назад', en: 'Previous' })}
          </Button>
          <span role="status">
            {found.length > 0
              ? say({ ru: `${number} из ${total}`, en: `${number} of ${total}` })
              : say({ ru: 'Не найдено', en: 'Not found' })}
          </span>
          <Button kind="quiet" off={page === pages - 1} onClick={() => setWanted(page + 1)}>
            {say({ ru: 'Дальше', en: 'Next' })}
          </Button>
        </div>
      )}
      {children(found.slice(page * size, (page + 1) * size))}
    </div>
  );
}

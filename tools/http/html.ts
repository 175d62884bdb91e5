export interface Html {
  markup: string;
}

type Content = string | number | Html | Html[];

function render(content: Content): string {
  if (Array.isArray(content)) return content.map(render).join('');
  if (typeof content === 'object') return content.markup;
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every value is escaped, except other templates. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return { markup: String.raw({ raw: parts }, ...values.map(render)) };
}

/** Markdown as elements. Help quotes a script's comments, so raw HTML stays text, and by default nothing is a link. */

import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { element, scroller } from './dom.ts';

/** What a trusted text may have besides. */
export interface Extras {
  heading?(token: Tokens.Heading, content: Node[]): Node;
  code?(token: Tokens.Code): Node;
  link?(token: Tokens.Link, content: Node[]): Node;
  image?(token: Tokens.Image): Node;
}

export function markdown(text: string, extras: Extras = {}): Node[] {
  const all = (tokens: readonly Token[]): Node[] => tokens.flatMap((token) => one(token as MarkedToken));

  const row = (tag: 'th' | 'td', cells: readonly Tokens.TableCell[]) =>
    element('tr', '', ...cells.map((cell) => element(cell.text ? tag : 'td', '', ...all(cell.tokens))));

  function one(token: MarkedToken): Node | Node[] {
    switch (token.type) {
      case 'space':
      case 'def':
        return [];
      case 'paragraph':
        return element('p', '', ...all(token.tokens));
      case 'strong':
      case 'em':
      case 'blockquote':
        return element(token.type, '', ...all(token.tokens));
      case 'br':
      case 'hr':
        return element(token.type);
      case 'codespan':
        return element('code', '', token.text);
      case 'escape':
        return new Text(token.text);
      case 'text':
        return token.tokens ? all(token.tokens) : new Text(token.text);
      case 'list':
        return element(token.ordered ? 'ol' : 'ul', '', ...all(token.items));
      case 'list_item':
        return element('li', '', ...all(token.tokens));
      case 'table': {
        const body = element('tbody', '', ...token.rows.map((cells) => row('td', cells)));
        return scroller('Table', element('table', '', element('thead', '', row('th', token.header)), body));
      }
      case 'heading':
        return extras.heading?.(token, all(token.tokens)) ?? element('p', '', ...all(token.tokens));
      case 'code':
        return extras.code?.(token) ?? element('pre', '', token.text);
      case 'link':
        return extras.link?.(token, all(token.tokens)) ?? new Text(token.raw);
      case 'image':
        return extras.image?.(token) ?? new Text(token.raw);
      default:
        return new Text(token.raw);
    }
  }

  return all(Lexer.lex(text));
}

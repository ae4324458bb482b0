import { GAMES } from '@parlour/games/catalog';
import { Game } from '@parlour/games/kit';
import type { ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { loadMessages } from 'virtual:game-messages';
import { styles } from 'virtual:game-styles';
import { ATTRIBUTES, parseAttributes } from './attributes.ts';

/** A shadow root keeps out a page's rules, but not what is inherited. */
const HOST_STYLES =
  ':host{display:block}:host([hidden]){display:none}.embed{all:initial;display:grid;min-width:0}';

/** Pages often set their root font size to 10 px, which would shrink everything that is in rem. */
const inPixels = (css: string): string =>
  css.replaceAll(/(\d*\.?\d+)rem\b/g, (_, size: string) => `${Number(size) * 16}px`);

/** A strict Content-Security-Policy refuses a `<style>`, but not a sheet that a script has made. */
function addStyles(root: ShadowRoot, css: string): void {
  // Safari has such sheets only from 16.4.
  if (!('adoptedStyleSheets' in (root as object))) {
    root.querySelector('style')?.remove();
    return root.prepend(Object.assign(document.createElement('style'), { textContent: css }));
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
}

/** `<parlour-game>`: a whole game, in a shadow root. */
export class ParlourGame extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;

  /** Set before it is connected, by a page that shows nothing else. */
  ownsPage = false;
  readonly #container = Object.assign(document.createElement('div'), { className: 'embed' });
  #root: Root | undefined;
  #renders = 0;

  constructor() {
    super();
    this.attachShadow({ mode: 'open' }).append(this.#container);
  }

  connectedCallback(): void {
    // One that is only being moved keeps its round.
    if (this.#root) return;
    addStyles(
      this.shadowRoot as ShadowRoot,
      HOST_STYLES + (this.ownsPage ? styles : inPixels(styles)),
    );
    this.#root = createRoot(this.#container);
    void this.#render();
  }

  disconnectedCallback(): void {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#root?.unmount();
      this.#root = undefined;
    });
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (this.#root && before !== after) void this.#render();
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  async #game(): Promise<ReactNode> {
    const { game, language, ...props } = parseAttributes((name) => this.getAttribute(name));
    const [definition, messages] = await Promise.all([
      GAMES[game].loadDefinition(),
      loadMessages(language),
    ]);
    return (
      <Game
        key={`${game} ${language}`}
        {...props}
        definition={definition}
        messages={messages}
        ownsPage={this.ownsPage}
        onMove={(save) => this.#emit('parlour-move', save)}
        onEnd={(ending) => this.#emit('parlour-end', ending)}
      />
    );
  }

  async #render(): Promise<void> {
    const render = ++this.#renders;
    const content = await this.#game().catch((error: Error) => (
      <div className="pl-standalone">
        <p className="game-failure" role="alert">
          {error.message}
        </p>
      </div>
    ));
    if (render === this.#renders) this.#root?.render(content);
  }
}

// A page may have the script twice, as a blog's front page does with two posts.
if (!customElements.get('parlour-game')) customElements.define('parlour-game', ParlourGame);

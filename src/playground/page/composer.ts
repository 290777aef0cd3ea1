import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Suggestions } from '../protocol.js';
import { listbox, stepped } from './listbox.js';
import type { Screen } from './screen.js';

const MOST_FILE_BYTES = 10 * 1024 * 1024;

/** The slash-command box. */
export class Composer {
  private line = '';
  private files: Record<string, { name: string; data: string }> = {};
  private suggestions: Suggestions | undefined;
  private active = -1;
  /** Grows whenever the line changes, so that a late answer about an older line is dropped. */
  private version = 0;
  private readonly id: string;

  constructor(private readonly screen: Screen) {
    this.id = `command-${screen.view.me.id}`;
    screen.compose = (line) => this.type(line);
  }

  draw(): TemplateResult {
    const { text, problem } = this.screen;
    const list = `${this.id}-list`;
    const shown = this.suggestions?.items.length ? this.suggestions : undefined;
    return html`<div class="composer">
      ${
        shown
          ? html`<div class="suggestions"><p>${shown.title}</p>
            ${listbox(list, shown.title, shown.items, this.active, (index) => this.choose(index))}</div>`
          : nothing
      }
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      <div class="box">
        <button class="slash" aria-label=${text.commands} tabindex="-1" @click=${() => this.type('/')}>/</button>
        <input id=${this.id} role="combobox" aria-label=${text.commandBox} placeholder=${text.commandBox} maxlength="8000"
          autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send" aria-autocomplete="list"
          aria-expanded=${shown !== undefined} aria-controls=${shown ? list : nothing}
          aria-activedescendant=${shown && this.active >= 0 ? `${list}-${this.active}` : nothing} .value=${live(this.line)}
          @input=${(event: Event) => this.type((event.target as HTMLInputElement).value)}
          @keydown=${(event: KeyboardEvent) => this.onKey(event)} @blur=${() => this.close()}>
        <button class="send" aria-label=${text.send} tabindex="-1" ?disabled=${!this.line}
          @mousedown=${(event: Event) => event.preventDefault()} @click=${() => this.submit()}></button>
      </div>
    </div>`;
  }

  private close(): void {
    this.version++;
    this.suggestions = undefined;
    this.active = -1;
    this.screen.redraw();
  }

  /** `expectsValue`: the member has just picked an option from the list, so Enter goes on to its value. */
  private async type(line: string, expectsValue = false): Promise<void> {
    const { screen } = this;
    this.line = line;
    this.active = -1;
    screen.problem = '';
    if (!line) return this.close();
    screen.redraw();
    document.getElementById(this.id)?.focus();
    const version = ++this.version;
    const outcome = await screen.connection.send({ type: 'suggest', channel: screen.channel.id, line });
    if (version !== this.version) return;
    this.suggestions = outcome?.suggestions;
    this.active = (expectsValue || this.suggestions?.unfinished) && this.suggestions?.items.length ? 0 : -1;
    screen.redraw();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const count = this.suggestions?.items.length ?? 0;
    const active = stepped(`${this.id}-list`, event.key, this.active, count);
    if (active !== undefined) {
      this.active = active;
      this.screen.redraw();
    } else if (event.key === 'Tab' && !event.shiftKey && count > 0) this.choose(Math.max(this.active, 0));
    else if (event.key === 'Enter' && this.active >= 0) this.choose(this.active);
    else if (event.key === 'Enter') this.submit();
    else if (event.key === 'Escape') this.close();
    else return;
    event.preventDefault();
  }

  private choose(index: number): void {
    const item = this.suggestions?.items[index];
    this.close();
    if (item?.fileFor) this.pickFile(item.fileFor, item.line);
    else if (item) this.type(item.line, item.line.endsWith(':'));
  }

  private pickFile(option: string, stem: string): void {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.onchange = () => {
      const file = picker.files?.[0];
      if (!file) return;
      if (file.size > MOST_FILE_BYTES) {
        this.screen.problem = this.screen.text.fileTooBig;
        return this.screen.redraw();
      }
      const reader = new FileReader();
      reader.onload = () => {
        this.files[option] = { name: file.name, data: String(reader.result).split(',')[1] ?? '' };
        this.type(`${stem}${file.name} `);
      };
      reader.readAsDataURL(file);
    };
    picker.click();
  }

  private async submit(): Promise<void> {
    const { screen, line, files } = this;
    if (!line.trim()) return;
    this.line = '';
    this.files = {};
    this.close();
    const sent = await screen.act({ type: 'command', channel: screen.channel.id, line, files });
    if (sent || this.line) return;
    this.line = line;
    this.files = files;
    screen.redraw();
  }
}

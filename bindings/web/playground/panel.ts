// The form of menus and sliders.
import type { SettingInfo } from "undine";

export type Range = Pick<SettingInfo, "name" | "unit" | "help" | "slider">;

export class Panel {
  readonly #form = document.forms[0];
  readonly #refreshers: (() => void)[] = [];

  addMenu(name: string, choices: readonly string[], chosen: string, choose: (choice: string) => void): void {
    const menu = Object.assign(document.createElement("select"), { name });
    for (const choice of choices) menu.add(new Option(choice, choice, false, choice === chosen));
    menu.addEventListener("change", () => {
      choose(menu.value);
      menu.blur();
      this.#refresh();
    });
    this.#addRow(name, "", menu);
  }

  addSlider({ name, unit, help, slider: [min, max] }: Range, get: () => number, set: (value: number) => void): void {
    const slider = Object.assign(document.createElement("input"), { name, type: "range", min, max, step: "any" });
    const shown = document.createElement("output");
    slider.addEventListener("input", () => {
      set(slider.valueAsNumber);
      this.#refresh();
    });
    this.#refreshers.push(() => {
      slider.valueAsNumber = get();
      shown.value = `${String(Number(get().toPrecision(3)))} ${unit}`;
    });
    this.#addRow(name, help, shown, slider);
    this.#refresh();
  }

  #addRow(name: string, title: string, ...parts: HTMLElement[]): void {
    const label = Object.assign(document.createElement("label"), { title });
    label.append(name.replace(/[._]/g, " "), ...parts);
    this.#form.append(label);
  }

  #refresh(): void {
    for (const refresh of this.#refreshers) refresh();
  }
}

// Light or dark: the system's choice, unless the person has made another.
import { prefer, preference } from "./preferences.ts";
import type { NamedColor } from "./shell.ts";

const system = matchMedia("(prefers-color-scheme: light)");

function showScheme(light: boolean): void {
  document.documentElement.style.colorScheme = light ? "light" : "dark";
}

export function followScheme(use: (light: boolean) => void): void {
  const apply = (): void => {
    const chosen = preference("scheme");
    const light = chosen ? chosen === "light" : system.matches;
    showScheme(light);
    use(light);
  };
  system.addEventListener("change", apply);
  apply();
}

export function rememberScheme(light: boolean): void {
  showScheme(light);
  const name = light ? "light" : "dark";
  prefer("scheme", light === system.matches ? undefined : name);
}

export function useColors(colors: NamedColor[]): void {
  for (const { name, color } of colors) document.documentElement.style.setProperty(`--${name}`, color);
}

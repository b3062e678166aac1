// TeaVM's loader, and what the Java class Exports offers through it. vite.config.ts says where it lies.
declare module "teavm" {
  export interface Exports {
    addText(path: string, text: string): void;
    addFile(path: string, bytes: Int8Array): void;
    call(json: string, body: Int8Array, progress: (news: string) => void): string;
  }

  export function load(module: ArrayBuffer): Promise<{ exports: Exports }>;
}

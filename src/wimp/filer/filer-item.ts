export interface FilerItem {
  id: string;
  name: string;
  /** The address of its picture. */
  icon: string;
  help: string;
}

export interface Opening {
  /** Shift opens an application as a directory. */
  shift: boolean;
}

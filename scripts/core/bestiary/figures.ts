/** A creature as the SRD's data gives it: figures and names, and no sentences. Distances are in feet. */
export interface Figures {
  name: string;
  size: string;
  type: string;
  cr: string;
  ac: number;
  /** Hit points, as dice. */
  hp: string;
  speed: { walk?: number; burrow?: number; climb?: number; fly?: number; swim?: number; hover?: boolean };
  /** Str, Dex, Con, Int, Wis and Cha. */
  abilities: number[];
  senses?: { blindsight?: number; darkvision?: number; tremorsense?: number; truesight?: number };
  perception: number;
  vulnerable?: string[];
  resists?: string[];
  immune?: string[];
  /** Names alone: what each does is in the SRD. */
  traits?: string[];
  legendary?: boolean;
  /** How many attacks, or `true` where it is not a plain count. */
  multiattack?: number | boolean;
  actions?: ActionFigures[];
}

export interface ActionFigures {
  name: string;
  hit?: number;
  reach?: number;
  /** Such as 80/320. */
  range?: string;
  /** Such as "2d6+5 piercing". */
  damage?: string[];
  /** Such as "DC 14 Con". */
  save?: string;
  /** Such as "60 ft. cone". */
  area?: string;
  /** The least face of a d6 that brings it back. */
  recharge?: number;
  perDay?: number;
  /** It does more than these figures say. */
  more?: boolean;
}

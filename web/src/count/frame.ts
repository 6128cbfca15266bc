// What the circle looks like at one moment. Who counts, how far and who leaves are the library's.

/** One turn. A place is a seat counted from 1, whatever number it bears. */
export interface Round<Integer = number> {
  turn: Integer;
  leaver: Integer;
  count: { counter: Integer; length: string; reverse: boolean } | null;
}

export type ReportedRound = Round<string>;

export const readRound = ({ turn, leaver, count }: ReportedRound): Round => ({
  turn: Number(turn),
  leaver: Number(leaver),
  count: count && { ...count, counter: Number(count.counter) },
});

export interface Frame {
  /** How many have left. */
  turn: number;
  /** The count on show, which is under way or has just ended. */
  round: Round | undefined;
  /** The seats that have spoken in it, each with its number. */
  said: { seat: number; number: string }[];
}

/** How many times the count passes everyone before its last lap. */
export function lapsOf(rounds: Round[], { turn, count }: Round): bigint {
  return (BigInt(count?.length ?? 1) - 1n) / BigInt(rounds.length + 1 - turn);
}

/** The last lap of a count: those still present, from who says 1 to who leaves. */
export function lastLap(rounds: Round[], round: Round): Frame["said"] {
  if (!round.count) return [];
  const { counter, length, reverse } = round.count;
  const people = rounds.length;
  const gone = new Set(rounds.slice(0, round.turn - 1).map(({ leaver }) => leaver));
  const seats = Array.from({ length: people }, (_, away) => {
    return ((counter - 1 + (reverse ? people - away : away)) % people) + 1;
  }).filter((seat) => !gone.has(seat));
  return seats.slice(0, seats.indexOf(round.leaver) + 1).map((seat, index, lap) => {
    return { seat, number: String(BigInt(length) - BigInt(lap.length - 1 - index)) };
  });
}

/** The moment when `turn` people have left. */
export function frameAfter(rounds: Round[], turn: number): Frame {
  const round = rounds[turn - 1];
  return { turn, round, said: round ? lastLap(rounds, round) : [] };
}

/** The moments of the next count, one for each number said, before its leaver goes. */
export function framesWithin(rounds: Round[], turn: number): Frame[] {
  const round = rounds[turn];
  const said = round ? lastLap(rounds, round) : [];
  return said.map((_, index) => ({ turn, round, said: said.slice(0, index + 1) }));
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { club, readRecords } from "qilu";

test("a tournament is run from a list of names", () => {
  const tournament = new club.Tournament(club.readNames("Name\nA\nB").names);
  tournament.pair();
  tournament.setResult(1, "b", "win");
  assert.throws(() => tournament.setPenalty(1, "A", NaN), { code: "club-request" });
  assert.deepEqual(club.Tournament.open(tournament.save()).standings().cells().en[1]?.slice(0, 3), [
    "1",
    "B",
    "3",
  ]);
});

test("a tournament's points and names are corrected", () => {
  const tournament = new club.Tournament(["A", "B", "C", "D"], { game: "chess", system: "swiss" });
  assert.deepEqual(tournament.state().scoring, { win: 1, draw: 0.5, loss: 0 });
  tournament.setScoring(club.usualScoring("draughts"));
  assert.throws(() => tournament.setScoring({ win: 1, draw: 0.25, loss: 0 }), { code: "club-request" });
  assert.throws(() => tournament.setScoring({ win: 1 } as never), { name: "TypeError", message: /draw/ });
  tournament.pair();
  tournament.withdraw("D");
  assert.match(tournament.state().notice?.en ?? "", /players have changed/);
  tournament.remove("D");
  tournament.rename("c", "Cy");
  const { names, notice, scoring } = tournament.state();
  assert.deepEqual([names, notice, scoring.win], [["A", "B", "Cy"], null, 2]);
});

test("a refereed game is marked and reviewed", () => {
  const bout = new club.Bout({ first: "green", names: ["A", "B"], roundMillis: 1000 });
  bout.handle(0, { kind: "start" });
  assert.throws(() => bout.handle(5, { kind: "walk-out", side: "red", why: "" } as never), TypeError);
  bout.handle(10, { kind: "move", side: "green", text: "o1-k4" });
  bout.handle(1000, { kind: "tick" });
  assert.deepEqual([bout.state().result, bout.state().penalties], ["draw", [0, 0.5]]);

  const [book, record] = [new club.Markbook(), bout.tree().toRecord()];
  assert.deepEqual(book.add("game", record), []);
  assert.deepEqual(
    book
      .sheet()
      .cells()
      .en.map((row) => row[0]),
    ["Pupil", "A", "B"],
  );

  const review = new club.Review([...readRecords(record)][0]?.toTree() ?? assert.fail());
  while (review.advance(500));
  assert.equal(review.findings().prospects.length, 2);
});

test("a misspelt or mistyped option is refused", () => {
  assert.throws(() => club.worksheet({ topic: ["groups"] } as never), {
    name: "TypeError",
    message: /topic/,
  });
  assert.throws(() => new club.Markbook({ repair: "yes" } as never), {
    name: "TypeError",
    message: /repair/,
  });
  assert.throws(() => new club.Bout().handle(0, { kind: "absent" } as never), {
    name: "TypeError",
    message: /side/,
  });
});

test("a worksheet has its answers apart", () => {
  const { questions, answers } = club.worksheet({ topics: ["groups"], count: 1 });
  assert.deepEqual([questions.zh.includes("参考答案"), answers.zh.includes("参考答案")], [false, true]);
  assert.throws(() => club.worksheet({ count: 61 }), { code: "club-request" });
});

test("a list says whom it enters, and a record how it ended", () => {
  const { summary, notices } = club.readNames(Uint8Array.of(65, 10, 48, 10, 66, 0xb3), "windows-1250");
  assert.deepEqual([summary.en, notices.length], ["2 names: A; Bł", 1]);

  const report = [...readRecords("1、①右斜进移\n绿方认输")][0]?.check();
  assert.deepEqual(
    [report?.result, report?.movers, report?.outcome],
    [{ winner: "red", reason: "resignation" }, ["red"], null],
  );
});

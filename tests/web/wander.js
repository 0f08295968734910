// Plays exported pages with the engine that is in them, by random routes.
// Standard input: a JSON list of {engine, outline, passages, seeds, answers}.
// Standard output: for each, and each seed, the route and what "talestead-cli play --json" must print.
"use strict";

const fs = require("fs");
const vm = require("vm");

const MAX_STEPS = 30;

function describeStep({ makeScene }, play) {
  const { passage, rolls, reply } = play.now;
  const { text, prompt, status, choices } = makeScene(play);
  const describe = ({ option: { key, ask }, label }) => (
    { key, label: label.text, ask: ask === undefined ? null : play.story.variables[ask].name });

  return {
    node: passage.id,
    title: passage.title === undefined ? null : passage.title,
    text: text.text,
    prompt: passage.prompt === undefined ? null : prompt.text,
    reply: reply.text,
    status: play.story.everywhere.text === undefined ? null : status.text,
    rolls: rolls.length > 0 ? rolls : null,
    options: choices.filter(({ reason }) => !reason).map(describe),
    disabled: choices.filter(({ reason }) => reason)
      .map((choice) => ({ ...describe(choice), reason: choice.reason.text })),
  };
}

// A move that must fail: an answer that is refused, or else a key that is not on offer.
function findBarredMove({ readAnswer }, play, { options }, answers) {
  const { variables, words } = play.story;
  const asking = options.find(({ ask }) => ask !== null);
  const variable = asking && variables.find(({ name }) => name === asking.ask);
  const refused = (asking ? answers : [])
    .map((typed) => ({ key: asking.key, typed, ...readAnswer(variable, typed, words) }))
    .filter(({ refusal }) => refusal);

  return refused[play.seed % refused.length] ||
    play.options.find(({ key }) => !options.some((option) => option.key === key));
}

// Goes back now and then, which must leave no trace, and at the last tries a move that must fail.
function wander(engine, story, seed, answers) {
  const play = new engine.Play(story, seed);
  const whim = engine.Dice.fromSeed(seed % 1000 + 1);
  const pick = (list) => list[whim.roll(list.length) - 1];
  const steps = [describeStep(engine, play)];
  const moves = [];

  for (let i = 0; i < MAX_STEPS && steps[steps.length - 1].options.length > 0; i++) {
    if (whim.roll(5) === 1 && play.back()) {
      moves.pop();
      steps.splice(-2);
    } else {
      const { key, ask } = pick(steps[steps.length - 1].options);
      let typed;
      do typed = ask === null ? undefined : pick(answers);
      while (!play.choose(key, typed) && ask !== null);
      moves.push({ key, typed });
    }
    steps.push(describeStep(engine, play));
  }

  const barred = findBarredMove(engine, play, steps[steps.length - 1], answers);
  if (barred) {
    moves.push(barred);
    if (play.choose(barred.key, barred.typed)) steps.push(describeStep(engine, play));
  }

  const { passage, values, halt } = play.now;
  const variables = Object.fromEntries(story.variables.map(({ name }, i) => [name, values[i]]));
  return {
    keys: moves.map(({ key }) => key),
    answers: moves.map(({ typed }) => typed).filter((typed) => typed !== undefined),
    printed: { steps, ended: play.hasEnded, outcome: (!halt && passage.outcome) || null, seed, variables },
    fault: engine.makeScene(play).fault,
    refusal: (barred && barred.refusal) || null,
  };
}

const plays = JSON.parse(fs.readFileSync(0, "utf8")).map(({ engine, outline, passages, seeds, answers }) => {
  const parts = vm.runInThisContext(`(() => {${engine}\nreturn { Play, Dice, makeScene, readAnswer }; })()`);
  const story = { ...JSON.parse(outline), passages: JSON.parse(passages) };
  return seeds.map((seed) => wander(parts, story, seed, answers));
});
process.stdout.write(JSON.stringify(plays));

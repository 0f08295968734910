// Plays exported pages with the engine that is in them, by random routes.
// Standard input: a JSON list of {engine, outline, passages, seeds}.
// Standard output: for each, and each seed, the route and what "talestead-cli play --json" must print.
"use strict";

const fs = require("fs");
const vm = require("vm");

const MAX_STEPS = 30;

function describeStep(play) {
  const { passage, rolls } = play.now;
  const { text, prompt, choices } = play.scene();
  const describe = ({ option, label }) => ({ key: option.key, label: label.text });

  return {
    node: passage.id,
    title: passage.title === undefined ? null : passage.title,
    text: text.text,
    prompt: passage.prompt === undefined ? null : prompt.text,
    rolls: rolls.length > 0 ? rolls : null,
    options: choices.filter(({ reason }) => !reason).map(describe),
    disabled: choices.filter(({ reason }) => reason)
      .map((choice) => ({ ...describe(choice), reason: choice.reason.text })),
  };
}

// Goes back now and then, which must leave no trace, and at the last tries a key that is not on offer.
function wander({ Play, Dice }, story, seed) {
  const play = new Play(story, seed);
  const whim = Dice.fromSeed(seed % 1000 + 1);
  const steps = [describeStep(play)];
  const keys = [];

  for (let i = 0; i < MAX_STEPS; i++) {
    const { options } = steps[steps.length - 1];
    if (options.length === 0) break;

    if (whim.roll(5) === 1 && play.back()) {
      keys.pop();
      steps.splice(-2);
    } else {
      keys.push(options[whim.roll(options.length) - 1].key);
      play.choose(keys[keys.length - 1]);
    }
    steps.push(describeStep(play));
  }

  const { passage, values } = play.now;
  const offered = steps[steps.length - 1].options.map(({ key }) => key);
  const barred = passage.options.find(({ key }) => !offered.includes(key));
  if (barred) {
    keys.push(barred.key);
    if (play.choose(barred.key)) steps.push(describeStep(play));
  }

  const variables = Object.fromEntries(story.variables.map(({ name }, i) => [name, values[i]]));
  const printed = { steps, ended: Boolean(passage.ending), outcome: passage.outcome || null, seed, variables };
  return { keys, printed, fault: play.scene().fault };
}

const plays = JSON.parse(fs.readFileSync(0, "utf8")).map(({ engine, outline, passages, seeds }) => {
  const classes = vm.runInThisContext(`(() => {${engine}\nreturn { Play, Dice }; })()`);
  const story = { ...JSON.parse(outline), passages: JSON.parse(passages) };
  return seeds.map((seed) => wander(classes, story, seed));
});
process.stdout.write(JSON.stringify(plays));

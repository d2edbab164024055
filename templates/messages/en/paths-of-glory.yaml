# Parts of sentences
card: '{{id}} "{{title}}"'
counter: '{{unit}}'
counter-reduced: '({{unit}})'
several: '{{count}} × {{unit}}'
force-from: '{{force}} {{outOf place}}'
pool-points: '{{pool}} {{num points}}'
cost-item: '{{place}} {{cost}}'
mode-ops: operations
mode-sr: redeployment
mode-rp: replacements
mode-event: its event
commitment-mobilization: mobilization
commitment-limited: limited war
commitment-total: total war
duty-none: 'none'
duty-ah: an Austro-Hungarian unit must attack
duty-ah_it: 'an Austro-Hungarian unit must attack Italians, a space in Italy, or units that are supplied through Italy'
duty-tu: a Turkish unit must attack
duty-ge: a German unit must attack British, French, Belgian or US units in France, Belgium or Germany
duty-fr: a French unit must attack Germans in France, Belgium or Germany
duty-br: a British unit must attack Germans in France, Belgium or Germany
duty-it: an Italian unit must attack
duty-ru: a Russian unit must attack
duty-against-italy: Austria-Hungary, against Italy
effect-drm: '{{signed drm}} to the fire die'
effect-no-trench: the trench is ignored
effect-no-shift: the trench shifts no column
effect-first: fires first
effect-army-table: fires on the army table
effect-no-retreat: 'the defenders need not retreat'
effect-withdraw: 'the defenders get a step back, and withdraw one space'
effect-own-trench: 'the defenders count as in a level 1 trench'
effect-free-hold: 'the defenders may hold at no cost'
effect-must-advance: '1 VP is lost unless a unit advances'
effect-no-combat: 'the combat ends before any fire'
source-trench: trench
source-sinai: out of Sinai
source-declared: declared

# Reading orders
a-card: a card (cp12, or just 12)
a-mode: ops, sr, rp or event
a-force: '"from" and spaces, or "with" and units'
a-bracket: a closing bracket
a-condition: a terrain, "trench 1", "fort 2", "flank +1", "drm +1", "defender drm +1", "no reserve" or a combat effect
no-such-card: There is no card {{id}} in this game. Your hand is listed in your last report.
not-whole: '{{num number}} won''t do here. Give a whole number, such as +1 or -2.'
too-many-units: No order can name more than {{limit}} units.
too-many-names: One set of orders may name {{limit}} units, spaces and cards in all, and these name more. Send fewer.
hold-one-unit: Holding costs one step, so name one unit.
retreat-too-long: A retreat goes two spaces at most. Write "retreat from SPACE to FIRST to SECOND".
trench-levels: A trench has level 0, 1 or 2.
two-players: Paths of Glory is for two players, or for one against the bot.
odds-need-forces: 'Name the attackers, and the defenders or a fort: attack "ge1, 2 gec", defend "fr5", conditions "fort 2".'
odds-attackers: 'Attacking: {{force}}.'
odds-ground: 'The ground: {{terrain}}{{#if trench}}, trench {{trench}}{{/if}}{{#if fort}}, fort {{fort}}{{/if}}.'
odds-assumes: 'The reserves are as they stand. No card is counted, nor a flank attempt, unless you add it after a colon: "flank +1, drm +1".'

# Refusals: naming units
enemy-unit: '{{id}} is the enemy''s unit.'
say-where: 'There is more than one {{unit}}: {{where}}. Say which, with "from" and the place.'
unit-nowhere: There is no {{unit}} that can do this. Your sheet lists your forces by place.
unit-not-there: No {{unit}} can do this {{outOf place}}{{#if there}}, where you have {{and there}}{{/if}}.{{#if where}} Look in {{or where}}.{{/if}}
nobody-there: You have no units {{at place}}.
moves-twice: At the start, {{place}} held {{and there}}. No {{unit}} is left there for this line, since a unit acts once in an action.
attacks-twice: '{{place}} holds {{and there}}, and {{unit}} is not free for this attack. A unit moves or attacks once in an action; name the free ones after "with".'
unsupplied: '{{and force}} {{at place}} cannot trace supply, and without it a unit can only defend. Reopen its line first.'

# Refusals: cards and actions
no-play: An action needs one "play" line, such as "play 12 ops" or "play none", or else "pass".
two-plays: An action is one card or one pass, and line {{other}} already is it. Send the next action when you are due again.
opening-play: 'The war opens with the Guns of August: "play cp01 event".'
opening-pass: At the opening a pass plays cp01 as an event, with no attack.
not-in-hand: '{{card}} is not in your hand.{{#if hand}} You hold {{and hand}}.{{/if}}'
event-only: While only the Central Powers are at total war, {{card}} can only be played as an event, or discarded at the turn's end.
sr-twice: Your last action this turn was a redeployment. Do something else before the next.
rp-twice: Your last action this turn was for replacements. Do something else before the next.
combat-card-event: '{{card}} is a combat card. Use it in a combat, or play it for ops, sr or rp.'
event-too-early: '{{card}} needs {{other}} to have been played first.'
event-too-late: '{{card}} is barred, now that {{other}} has been played.'
needs-ops: This order needs OPS. Play a card for ops, or an event that gives them.
needs-sr: Units redeploy only when a card is played for sr.
needs-arrivals: '"place" goes only with an event that brings units.'
needs-replacements: Restoring, rebuilding and discarding come at the end of the turn. You will be asked then.
only-replacements: The turn's actions are over. Send restore, rebuild or discard orders, or "pass".
not-on-card: '{{card}} has no {{unit}} left for you to place.'
no-counter: Every {{unit}} counter is already in play.
no-place: '{{unit}} has nowhere to appear. It needs one of its own entry spaces that is friendly, unbesieged, supplied and not full.'
bad-place: '{{unit}} can''t appear {{at place}}. It can go to {{or where}}.'

# Refusals: activation and movement
too-few-ops: These orders cost {{cost}} OPS ({{items}}), and you have {{ops}}. A space costs one for each nationality in it, idle units too. Leave a space out, or play a higher card.
ops-unspent: You spend {{cost}} of {{ops}} OPS. The rest are lost.
move-and-attack: A space is activated to move or to attack, never both, and line {{other}} uses {{place}} the other way.
near-east-once: The Allies may attack from one Near East space in an action, and {{other}} is it. Leave {{place}} for another action.
not-activated: '{{place}} was not activated for attack in this action.'
move-scattered: Units that move together must start together, and these are in {{and where}}. Give each space its own line.
too-far: '{{unit}} moves {{movement}} at most, and this path has {{spaces}} {{plural spaces "space" "spaces"}}.'
not-adjacent: '{{from}} has no link to {{to}}. Its neighbours are {{and neighbours}}; a move names every space on its way.'
dashed-link: The dashed link {{outOf from}} {{into to}} is not open to {{unit}}.
closed-neutral: '{{place}} is closed while its nation is neutral.'
closed-beach: '{{place}} is a beach, and is closed unless it is the MEF''s beachhead.'
ban-near-east: '{{place}} is in the Near East, which {{unit}} may not enter or attack. Only corps and Near East armies may.'
ban-bef: '{{unit}} keeps to Britain, France, Belgium and Germany, and {{place}} is in none of them.'
ban-german-fort: On turn 1 Russians keep out of German fort spaces, such as {{place}}.
ban-italy: Until the Allies are at total war, only Italian and Austro-Hungarian armies enter Italy, so {{place}} is barred to {{unit}}.
ban-caucasus: No army crosses between the Caucasus and Poti or Grozny, so {{unit}} can't. Corps can.
halt-coast: Until Race to the Sea (cp08) or war status 4, your units may cross {{place}} but not stop there.
halt-alps: Until the Allies are at total war, German armies may cross {{place}} but not stop there.
enemy-there: Enemy units hold {{place}}. Go round it, or attack it.
stop-at-fort: A unit stops at the unbesieged fort of {{place}}. Besiege it on an earlier line, and later units may pass.
stop-in-attack: '{{place}} is activated for attack, so units may cross it but not stop there.'
overstacked: '{{place}} would end with {{and force}}, and a space holds three units.'
weak-siege: The fort of {{place}} would be left with too few besiegers. It takes an army or {{fort}} corps, or else nobody.
ends-unsupplied: After this move, {{and force}} will be out of supply {{at place}}. Units still unsupplied at the turn's end are destroyed.
no-trenches-yet: Nobody entrenches until one side has played Entrench (ap12 or cp06) as an event.
corps-cannot-dig: Only an army can entrench, and {{force}} is not one.
one-digger: Only one army may entrench {{at place}} in an action.
trench-deepest: The trench {{at place}} is already at level 2, the deepest.

# Refusals: attacks
no-target: '{{place}} has no enemy units or fort to attack. Move into it instead.'
only-retreated: '{{place}} holds only units that retreated in this action, so it can''t be attacked.'
attacked-twice: '{{place}} can be attacked only once in an action. Put all its attackers on one line.'
besiegers-only: The fort of {{place}} is besieged, so only its besiegers may attack it.
russian-fort: Until OberOst (cp11) or war status 4, Germans can't attack a Russian fort space, such as {{place}}.
summer-desert: '{{place}} is desert, and in summer nobody attacks into or out of it.'
siege-abandoned: Units may attack out of {{place}} only if those that stay out of the attack still besiege its fort.
no-shared-space: For {{the nations}} to attack together, one space must send a unit of each. Stack them first, or attack with one nation.
london-alone: Units in London attack only together with units in France or Belgium.
nobody-left: No unit can still take part.
flank-needs-army: A flank attempt needs an army. Write "attack" instead.
flank-needs-spaces: A flank attempt needs attackers in two or more spaces. Write "attack" instead.
flank-terrain: The terrain of {{place}} allows no flank attempt. Write "attack" instead.
flank-empty-fort: The fort of {{place}} has no units to outflank. Write "attack" instead.
flank-trench: The trench {{at place}} allows no flank attempt. Write "attack" instead.

# Refusals: choices in a combat
enemy-card: '{{id}} belongs to the other side''s deck.'
not-combat-card: '{{card}} is not a combat card.'
card-not-held: '{{card}} is neither in your hand nor face up, so it can''t be used.'
card-used: '{{card}} has been used in this round already.'
cards-barred: A defender with an unsupplied unit, or with an empty fort, uses no cards.
card-unfit: '{{card}} doesn''t fit this combat, so it can''t be used. {{lack}}'
ignored-under-attack: Under an attack, this order belongs to the combat for {{place}} alone, where it will be ignored. To make it a standing order, write it above "play".
not-in-attack: '{{unit}} takes no part in this attack, so it will be passed over.'
advance-not-standing: This advance belongs under an attack. The standing forms are "advance always" and "advance none".
not-standing: 'This can''t be a standing order. Those are use, losses, hold, retreat, advance and evade.'
too-many-standing: You have {{limit}} standing orders, the most that are kept. Send "clear", and then those that you still want.
not-an-answer: The open question is about {{question}}, and this line doesn't answer it. "pass" takes the default.
pass-and-answer: Send either an answer or "pass", not both.
bad-losses: 'A step from {{unit}} has no place there in a lawful payment of loss number {{lossNumber}}. You must pay as much as can be paid, and an attacker''s priority unit pays first. Lawful: {{join answers "; "}}.'
cannot-hold: You can't hold here. That takes a trench or rough terrain, a unit left after the extra step, and no withdrawal.
bad-holder: 'That unit can''t pay for holding. These can: {{force}}.'
bad-retreat: 'That retreat is not lawful: a unit must take the best kind of space on offer, friendly and supplied first, and end where there is room. {{join answers " "}}'
bad-advance: 'That advance is not lawful. Full-strength attackers may enter {{place}} within the stacking limit{{#if units}}: {{units}}{{/if}}.{{#if onward}} To go on: {{or onward}}.{{else}} They can go no farther.{{/if}}'

# Refusals: redeployment and replacements
too-few-sr: Up to here the redeployments cost {{spent}}, and the card gives {{points}}. An army costs 4 and a corps 1.
sr-unspent: You spend {{spent}} of {{points}} SR. The rest are lost.
sr-box: A unit redeploys to a space or to the reserve.
already-there: '{{unit}} is {{at place}} already.'
army-to-reserve: The reserve holds only corps.
montenegro-only: The Montenegrin corps goes only between Cetinje and the reserve.
arabs-stay: The Arab Northern Army can't go to the reserve.
russia-only: Russians redeploy only inside Russia.
lifts-siege: This would lift the siege of {{place}}. Bring other besiegers in on an earlier line.
not-friendly: '{{place}} is neither yours and free of the enemy, nor a fort that you besiege.'
would-be-unsupplied: '{{unit}} would have no supply {{at place}}.'
no-route: '{{unit}} has no friendly way {{outOf from}} {{into place}}. By sea only corps go, never Russians, and only from port to port.'
no-depot: From the reserve, {{unit}} must join a supplied unit of its nationality, or go to a capital or supply source of its nation. {{place}} offers neither.
capital-lost: While the enemy holds or besieges {{place}}, {{nation}} can't spend RP or redeploy to or from the reserve.
irreplaceable: '{{unit}} can never be restored or rebuilt.'
too-few-rp: '{{unit}} needs {{num cost}} RP, and the pool of {{pool}} has {{num held}} left. An army''s step costs 1 and a corps'' ½; brackets rebuild one step only.'
rp-unspent: '{{pool}} leaves {{num points}} RP unspent, and loses them.'
not-reduced: No reduced unit of that kind is left to restore {{at place}}, which holds {{and there}}.
not-eliminated: No {{unit}} is among your eliminated units.
removed-for-good: '{{unit}} is out of the game for good, and can''t be rebuilt.'
cannot-discard: Only combat cards may be discarded, and {{card}} is not one.

# Orders as understood
order-play: Play {{card}} for {{mode}}
order-play-none: Take 1 OPS with no card
order-pass: Pass
order-clear: Drop all standing orders
order-move: Move {{force}} → {{join path " → "}}
order-entrench: Entrench with {{force}}
order-attack: '{{#if isFlank}}Try to outflank{{else}}Attack{{/if}} {{place}} {{#if from}}with every supplied unit in {{and from}}{{else}}with {{and force}}{{/if}}'
order-activate: Activate {{and where}} for attack, and choose targets later
order-redeploy: Redeploy {{force}} {{into place}}
order-place: Place {{force}} {{at place}}
order-restore: Restore {{force}} to full strength
order-rebuild: Rebuild {{force}}{{#if place}} {{at place}}{{/if}}
order-discard: Discard {{and cards}}
order-for-space: '{{choice}}, in the combat for {{place}}'
order-use: '{{#if cards}}Use {{and cards}} if the conditions hold{{else}}Use no combat cards{{/if}}'
order-losses: 'Take losses in this order: {{force}}'
order-hold: Lose a step{{#if force}} from {{force}}{{/if}} rather than retreat
order-retreat: Retreat{{#if force}} {{and force}}{{/if}}{{#if path}} → {{join path " → "}}{{else}} by the default path{{/if}}
order-advance: Advance {{#if force}}{{and force}}{{else}}all that can{{/if}}{{#if isFarthest}}, as far as is lawful{{/if}}{{#if goal}} toward {{goal}}{{/if}}
order-no-advance: Don't advance

# What was declared in the stored turns of revision 1, which are still told
adjust-vp: '{{signed amount}} VP'
adjust-ops: '{{signed amount}} OPS'
adjust-rp: '{{signed amount}} RP for {{pool}}'
adjust-unit: '{{and force}} {{into place}}'
adjust-flip: flip {{and force}}
adjust-control: the {{side}} control {{place}}
adjust-trench: a trench of level {{level}} {{at place}}
adjust-fort: the fort of {{place}} is {{#if isDestroyed}}destroyed{{else}}intact{{/if}}
adjust-mo: the mandated offensive is met
adjust-reveal: a look at the enemy's hand

# Who is due
title-action: 'Game turn {{turn}} ({{date}}), action {{round}}: {{side}}'
title-replace: 'Game turn {{turn}} ({{date}}), replacements: {{side}}'
title-over: 'Game turn {{turn}} ({{date}}): the war is over'
verdict: The {{side}} win, with the VP marker at {{num vp}}.
task-opening: 'Open the war: play cp01 as an event. It takes Liege, and ge1, ge2 and ge3 may then attack.'
task-action: 'Your action {{round}} of 6: play one card, or pass.{{#if duty}} Mandated offensive, on pain of 1 VP: {{duty}}.{{/if}}'
task-replace: The turn is ending. {{#if pools}}Spend your RP ({{pools}}), and discard{{else}}You have no RP, but may discard{{/if}} any combat cards that you don't want.
default-opening: cp01 is played as an event, with no attack.
default-action: You pass, and keep your cards.
default-replace: Your RP are lost, and you keep your cards.
question-cards: combat cards
question-evade: 'evading'
question-losses: losses
question-retreat: the retreat
question-advance: the advance
question-attack: further attacks
question-ops: the card's operations
question-africa: the war in Africa
question-peace: the offer of peace
ask-cards: 'Which combat cards do you use {{at place}}? Answers: {{join answers "; "}}.'
offer-use: '"use {{id}}" ({{title}}: {{effects}})'
offer-no-cards: '"use none"'
offer-losses: losses {{steps}}
offer-from: '{{units}} from {{space}}'
offer-path: '{{#if ends}}by {{first}} to {{or ends}}{{else}}to {{first}}{{/if}}'
offer-onward: '"advance to {{space}}"'
offer-routes: '{{#if routes}}Open to {{and force}}: {{join routes "; "}}. For example: "retreat to {{join example " to "}}".{{else}}There is no way out for {{and force}}: a retreat means destruction.{{/if}}'
ask-losses: '{{cap (at place)}} you must pay loss number {{lossNumber}} from {{and force}}. Which steps? Answers: {{join answers "; "}}{{#if hasMore}}; and others like them{{/if}}.'
ask-retreat: 'You must retreat {{spaces}} {{plural spaces "space" "spaces"}} {{outOf place}}. {{join answers " "}}{{#if holders}} Or lose one more step and stay: "hold", or "hold with" a unit out of: {{holders}}.{{/if}}'
ask-advance: '{{and force}} may advance into {{place}}. Answers: "advance" for all; "advance" and the units that go, out of {{units}}; {{#if onward}}{{join onward "; "}}; {{/if}}"advance none".{{#if isOwed}} If nobody advances, your card costs you 1 VP.{{/if}}'
ask-attack: 'Your activated units can still attack {{or targets}}. Yet to attack: {{join ready "; "}}. Answer with attacks, or "pass".'
ask-ops: '{{#if cards}}The enemy holds {{and cards}}.{{else}}The enemy''s hand is empty.{{/if}} Now spend {{ops}} OPS, with no "play" line, or "pass".'
default-cards: A defender's general standing order applies, or else every face-up card that fits, and none from the hand.
default-evade: 'Your general standing order applies, or else your units stay and fight.'
default-losses: Your general standing order applies, or else corps pay before armies, and full units before reduced.
default-retreat: Your general standing order applies, or else your units retreat away from the enemy, and hold only if retreating would destroy one.
default-advance: Your general standing order applies, or else nobody advances.
default-attack: There are no more attacks.
default-ops: The OPS are not spent.

# The chronicle
story-outbreak: '{{cap date}}. The ultimatums have run out, and Europe goes to war. Everyone expects to be home by Christmas.'
story-turn:
  - '{{cap date}}. The staffs unroll fresh maps.'
  - '{{cap date}}. The war goes on.'
  - '{{cap date}}. New plans are drawn up, much like the old.'
story-ended: The guns fall silent. The {{side}} have won the Great War!
story-event:
  - 'The {{side}} make the headlines: "{{title}}".'
  - 'News from the camp of the {{side}}: "{{title}}".'
  - 'The papers of the {{side}} have one subject: "{{title}}".'
story-entered:
  - '{{nation}} enters the war on the side of the {{side}}!'
  - '{{nation}} has weighed the offers, and joins the {{side}}!'
story-limited: The {{side}} give up hope of a short war, and settle down to a long one.
story-total: The {{side}} go over to total war. Every factory and every field now serves the front.
story-joined:
  - The {{attacker}} attack {{place}}, and the battle is not yet over.
  - The guns of the {{attacker}} open on {{place}}. The staffs wait by the telephone.
story-wiped-out:
  - The {{attacker}} fall on {{place}}, and none of its defenders is left in the field.
  - '{{cap (at place)}} the {{defender}} are overwhelmed to the last unit.'
  - The attack of the {{attacker}} sweeps the defenders of {{place}} away.
story-stormed:
  - The {{attacker}} batter the forts of {{place}} into rubble.
  - The heavy guns of the {{attacker}} silence the fortress of {{place}}.
story-fort-holds:
  - The {{attacker}} shell the fortress of {{place}}, and the concrete holds.
  - The fortress of {{place}} outlasts the assault of the {{attacker}}.
story-held:
  - The {{defender}} are beaten {{at place}}, but pay in blood to stay.
  - Ordered not to yield a yard, the defenders of {{place}} don't, and few are left to be thanked.
story-withdrew:
  - The {{defender}} slip away {{outOf place}} in good order.
  - The blow of the {{attacker}} {{at place}} falls on a rearguard.
story-beaten:
  - The {{attacker}} attack {{place}}, and break the line.
  - The {{defender}} are beaten {{at place}}. The communiqué speaks of shortening the front.
  - The {{attacker}} carry the day {{at place}}, and the defence gives way.
story-spent:
  - The {{attacker}} have the better of it {{at place}}, but gain no ground.
  - A victory for the {{attacker}} {{at place}}, though the map doesn't show it.
story-repulsed:
  - The {{defender}} throw back an attack {{at place}}.
  - The offensive of the {{attacker}} {{at place}} dies on the wire.
  - The {{attacker}} attack {{place}}, and regret it.
story-drawn:
  - The {{attacker}} attack {{place}}, and nothing is decided. Both sides claim a victory.
  - The fighting {{at place}} dies down with neither side the better.
story-army-lost:
  - The {{unit}} meets its end {{at place}}, and will never be raised again.
  - The {{unit}} is struck from the rolls for good {{at place}}.
story-capital:
  - '{{place}} has fallen! The {{side}} are masters of an enemy capital.'
  - The {{side}} take over {{place}}! Its government has left by the last train.
story-taken:
  - The {{side}} take {{place}}.
  - The troops of the {{side}} enter {{place}}.
  - '{{place}} passes to the {{side}}.'
story-gains:
  - The {{side}} occupy {{and where}}.
  - The flag of the {{side}} goes up over {{and where}}.
story-cut-off: Cut off from supply, {{and where}} must yield to the {{side}} without a shot.
story-fort-fell:
  - The fortress of {{place}} falls.
  - The white flag goes up over the forts of {{place}}.
story-landed: The Allies storm ashore at {{place}}!
story-beachhead-lost: The beachhead at {{place}} is thrown into the sea!
story-starved:
  - With no bread and no shells, the troops cut off {{at place}} lay down their arms!
  - The pocket {{at place}} surrenders!
story-dug:
  - The {{side}} dig their trenches {{at place}}.
  - '{{cap (at place)}} the spade takes over from the rifle.'
story-ops:
  - The columns of the {{side}} are on the roads, and the guns are quiet.
  - The {{side}} regroup.
story-sr:
  - The railways of the {{side}} run day and night.
  - The {{side}} shift troops behind the lines.
story-rp:
  - The {{side}} call up another class of recruits.
  - The depots of the {{side}} fill with new men.
story-passed:
  - The {{side}} wait. All is quiet on their front.
  - The {{side}} have nothing to report.
story-replaced:
  - The {{side}} fill the gaps in their ranks.
  - Fresh drafts reach the armies of the {{side}}.

# Notes
note-played: '{{#if card}}The {{side}} play {{card}} for {{mode}}{{#if points}}, with {{points}} to spend{{/if}}.{{else}}The {{side}} take 1 OPS with no card.{{/if}}'
note-passed: The {{side}} pass.
note-war-status: The war status of the {{side}} rises by {{gain}}, to {{total}}.
note-adjusted: 'Declared by the {{side}}: {{change}}{{#if reason}} ("{{reason}}"){{/if}}.'
note-arrived: 'Arrives {{at place}}: {{force}}.'
went-move: 'Move: {{force}}, {{join path " → "}}.'
went-redeploy: 'Redeployment: {{force}}, {{join path " → "}}.'
went-retreat: 'Retreat: {{force}}, {{join path " → "}}.'
went-advance: 'Advance: {{force}}, {{join path " → "}}.'
note-trench-taken: '{{#if level}}The level 2 trench {{at place}} becomes a level 1 trench of the {{side}}{{else}}The trench {{at place}} is overrun, and disappears{{/if}} (M6).'
note-skipped: The attack on {{place}} is called off (Q8). {{reason}}
note-offensive-met: The {{side}} have met their mandated offensive (G6).
note-mandated: 'Mandated offensive of the {{side}}, on a die of {{die}}{{#if bonus}} + {{bonus}}{{/if}}: {{duty}}.'
note-starved: 'Lost for want of supply {{at place}}: {{force}}. An army lost so is out for good, and leaves no corps (E1).'
note-restore: 'Restored {{at place}}: {{force}}.'
note-rebuild: 'Rebuilt {{at place}}: {{force}}.'
note-discarded: The {{side}} discard {{and cards}}.
note-reshuffled: The discards of the {{side}} go back into their draw pile.
note-drew: 'The {{side}} draw {{count}} {{plural count "card" "cards"}}{{#if cards}}, seen only by you: {{and cards}}{{/if}}.'
note-revealed: 'The {{side}} look at the enemy''s hand{{#if cards}}: {{and cards}}{{/if}}.'
note-vp: 'VP: {{num was}} → {{num now}}.'
vp-offensive: 'The {{side}} missed their mandated offensive: {{signed change}} VP (E4).'
vp-italy: 'The Allies are at total war, and Italy is still neutral: {{signed change}} VP (E4).'
vp-us-army: 'A US army never came: {{signed change}} VP (E4).'
vp-tsar: 'The Tsar never fell: {{signed change}} VP (E4).'
vp-bid: 'The bid for sides: {{signed change}} VP (O1).'
rp-card: '{{pool}}: from the card'
rp-adjust: '{{pool}}: declared'
rp-sedan: '{{pool}}: occupied France'
rp-spent: '{{pool}}: steps bought'
rp-lost: '{{pool}}: unspent, and lost'
fate-done: carried out
fate-skipped: called off. {{reason}}
fate-fought: '{{#if isWon}}fought and won{{else}}fought and lost{{/if}}'
fate-drawn: fought to a tie
fate-choice: followed {{at place}} as far as it applied
fate-waiting: waits for the answer to a question

# Logs
battle-won: '{{place}}: the {{side}} win'
battle-drawn: '{{place}}: a tie'
battle-open: '{{place}}: the combat goes on'
battle-over: '{{place}}: the combat ends'
log-attackers: 'Attack, {{side}}: {{join force "; "}}.'
log-defenders: 'Defence, {{side}}: {{#if force}}{{force}}{{else}}no units{{/if}}. Terrain: {{terrain}}{{#if fort}}, fort {{fort}}{{/if}}{{#if trench}}, trench level {{trench}}{{/if}}.'
log-resumed: 'The combat goes on. Attack: {{#if attackers}}{{attackers}}{{else}}no units{{/if}}. Defence: {{#if defenders}}{{defenders}}{{else}}no units{{/if}}.'
log-flank-stands: 'Thrown earlier: the flank die, {{die}} + {{bonus}}.'
log-shot-stands: 'Thrown earlier: the fire die of the {{side}}, {{die}}, for loss number {{loss}}.'
log-flank: 'Flank attempt, pinning {{outOf pin}}, {{signed bonus}} for other spaces, needs {{needed}} or more: {{#if isSuccess}}it succeeds{{else}}it fails{{/if}}.'
log-first: The {{side}} fire first, and the enemy replies with what is left.
log-cards: The {{side}} use {{and cards}}.
log-declared: 'Declared by the {{side}}: {{effects}}{{#if reason}} ("{{reason}}"){{/if}}.'
log-modifier: '{{source}} {{signed add}}'
log-aim: 'The {{side}} fire with strength {{strength}}: {{#if isArmyTable}}army{{else}}corps{{/if}} table, column {{base}}{{#if shifts}}, shifted ({{shifts}}) to {{column}}{{/if}}.'
log-fire: '{{#if modifiers}}With {{modifiers}} the die counts as {{result}}, and{{else}}The die{{/if}} inflicts loss number {{loss}}.'
log-silent: The {{side}} have nothing left to fire with.
log-step: '{{unit}} is {{#if isDestroyed}}destroyed{{else}}reduced{{/if}}{{#if paid}}, paying {{paid}}{{/if}}.{{#if corps}} {{corps}} from the reserve takes its place.{{/if}}'
log-unpaid: The {{side}} leave {{points}} unpaid, as too little for {{#if isFort}}the fort{{else}}another step{{/if}}.
log-retreated: '{{unit}} had already retreated in this action, so any loss number of 1 or more destroys it. It pays none of that number, and no corps replaces it.'
log-trapped: '{{unit}} can''t finish its retreat, for want of a lawful space with room, and is destroyed.'
log-hold: The defenders lose one more step, and so cancel the retreat.
doom-irreplaceable: '{{unit}} is irreplaceable, so it is out of the game for good.'
doom-unsupplied: '{{unit}} was out of supply, so it is out of the game for good.'
doom-no-corps: The reserve has no corps to replace {{unit}}, so it is out of the game for good.
doom-trapped: An army that fails to retreat is out of the game for good, and leaves no corps.
log-refund: The withdrawal gives {{unit}} its step back.
log-fort-fell: With no unit left to shield it, the fort takes the rest of the loss number, and is destroyed for good.
log-decided: 'The attacker inflicted {{inflicted}} and the defender {{suffered}}: {{#if winner}}the {{winner}} win{{else}}a tie, and nobody wins{{/if}}.'
log-retreat-1: The loss numbers differ by 1, so the defenders must retreat one space.
log-retreat-2: The loss numbers differ by 2 or more, so the defenders must retreat two spaces.
log-withdrawal: The defenders withdraw one space, whoever won.
log-card-face_up: '{{card}} stays face up, and can be used again in a later round.'
log-card-discard: '{{card}} is discarded.'
log-card-out: '{{card}} leaves the game.'
log-asked: The {{side}} are asked about {{question}}.
log-left: 'Now {{at place}}: {{#if force}}{{force}}{{else}}no units{{/if}}.'
ruling-first-loss: '{{force}} must take the first step, even if that leaves some of the loss unpaid. An attacker pays first with the BEF Army, then the BEF Corps, the MEF or CAU Army, and the AUS or CND Corps, taking the first whose step fits the loss number.'
ruling-no-defender-priority: 'In defence, {{and force}} need not take the first step: loss priority binds only an attacker.'
ruling-no-corps-first: The loss number can't be paid exactly, and {{force}} has no corps in the reserve that could have paid more. So the payment must be one that destroys such an army.
ruling-retreated-idle: Having already retreated in this action, {{and force}} will add nothing to the defence.
ruling-no-full-attacker: No attacker is left at full strength, so the defenders need not retreat.
ruling-no-retreat: 'Thanks to their card, the defenders stay at no cost.'
ruling-free-hold: 'The defenders hold their trench against the British, and lose no step for it.'
ruling-sure-flank: 'The flank attempt succeeds, with no die.'
ruling-crossed-only: '{{place}} is only crossed, so it doesn''t change hands: a retreat takes control only of the space where it ends.'
ruling-army-follows-corps: That corps had just replaced {{force}}, so the army too has failed to retreat, and is out of the game for good.
ruling-fort-stands: The empty fort still stands, so nobody may advance, even after a win.
ruling-advance-one: The advance ends {{at place}}. Attackers may go on only after a retreat of two spaces, and not when the defenders are wiped out or retreat one.
ruling-advance-stopped: The advance ends {{at place}}. Attackers may go on only to the first space of a retreat, if it is open to them, and never out of rough terrain or past an unbesieged fort.
ruling-advance-full-only: Only full-strength units advance, so not {{or force}}.
ruling-no-advance: No attacker enters {{place}}, so this combat alone doesn't take it.
ruling-no-flank: A flank attempt is no longer possible, so this is a plain attack.
ruling-dropped: 'No longer able to take part: {{force}}.'
title-trenches: Entrenching
title-sieges: Sieges
log-dug: '{{unit}} digs {{at place}}, and needs {{needed}} or less: {{#if level}}the trench is at level {{level}}{{else}}it fails{{/if}}.'
log-siege: 'The fort of {{place}} falls on {{needed}} or more: {{#if hasFallen}}it surrenders{{else}}it holds out{{/if}}.'

# Forecasts
forecast-attack: '{{place}}, attacked by {{and force}}'
forecast-assumes: A win means that the defenders are destroyed or must retreat, or that an empty fort falls. The figures count your cards and the enemy's face-up cards, and take each combat as if it were the first.
forecast-may-hold: Here a beaten defender may lose one more step instead of retreating (R2).
forecast-mandate: This attack meets your mandated offensive.
forecast-trench: '{{unit}} entrenches {{at place}}'
forecast-digging: The chance of a trench is {{percent chance}}.

# Sheets
sheet-hand: Your hand
sheet-events: Events in force
sheet-stages: The two tracks
sheet-rp: Replacement points, to spend at the turn's end
sheet-forces: Your forces (brackets mean reduced)
sheet-boxes: Off the map
sheet-tracks: The war
sheet-sides: The two sides
column-card: Card
column-ops: OPS/SR
column-rp: RP
column-kind: As an event
column-pool: Pool
column-army-steps: Army steps
column-corps-steps: or corps steps
column-space: Space
column-units: Units
column-remarks: Notes
column-item: Item
column-side: '{{side}}'
remark-trench: trench {{level}}
remark-siege: besieging
remark-unsupplied: OUT OF SUPPLY
survey-counter: '{{#if count}}{{count}} × {{/if}}{{#if isReduced}}({{unit}} {{factors}}){{else}}{{unit}} {{factors}}{{/if}}'
survey-closed: closed for now
survey-fort-intact: 'fort {{strength}}'
survey-fort-besieged: 'fort {{strength}} under siege'
survey-fort-destroyed: 'fort {{strength}} destroyed'
survey-digging: '{{unit}} failed to entrench last time'
survey-attacked: under attack
survey-some-unsupplied: 'OUT OF SUPPLY: {{and units}}'
survey-capital: capital
survey-vp: VP space
survey-port: 'port for {{the side}}'
survey-source: supply source
survey-near-east: Near East
survey-dashed: 'the link to {{place}} is only for {{and nations}}'
row-reserve: Reserve
row-eliminated: Eliminated, can be rebuilt
row-removed: Out for good
row-vp: Victory points (the Central Powers win at 20, the Allies at 0)
row-vp-needed: VP that the Central Powers need at the war's end
row-combined-status: Combined war status (armistice at 40)
row-russian-vp: Russian VP spaces that the Central Powers hold
row-at-war: Neutrals that have entered
row-war-status: War status
row-commitment: Commitment
row-offensive: Offensive still owed
row-hand: Cards in hand
row-deck: Draw pile
row-face-up: Face up
row-discard: Discards
row-events: Events played
measure: Victory points (for the Allies, 20 less the marker)
map-legend: armies + corps

# Help
primer-aim: You lead one side of the Great War. Each objective that changes hands moves the VP marker, which starts at 10. The Central Powers win at 20 and the Allies at 0; after turn 20 the Central Powers need 13.
primer-action: 'A turn is six actions for each side, in alternation, and each action is one mail. Play one card from your secret hand: for ops (move and attack), sr (redeploy), rp (replacements) or its event. Each space whose units move or attack costs 1 OPS for each nationality in it. A space holds three units, and a unit cut off from supply dies at the turn''s end.'
primer-cp: 'You open with the Guns of August, which takes Liege. The usual three lines are: "play cp01 event", "flank sedan from liege, koblenz", "advance ge2, ge3".'
primer-ap: 'The Central Powers act first, and will strike at Sedan: you can send "retreat from sedan to chateau-thierry to melun" now. A simple first action of your own is two lines: "play none" and "attack tarnopol from dubno".'
primer-combat: In a combat each side throws one die for a loss number, and the higher wins. A beaten defender retreats, and attackers advance only if you say "advance" under the attack. Standing orders such as "hold at verdun" or "losses frc" make your choices while you are away.
primer-events: The referee applies every card itself. Your sheet says what each event in your hand does and whether you can play it now, and lists the events in force.
primer-credits: Paths of Glory is by Ted Raicer, and is published by GMT Games. This referee is unofficial, and reproduces no card text or art.
help-names: 'Cards go by id or number (cp12, 12), and units by id (ge1, 2 gec). Brackets mean reduced: (gec).'
help-play: 'play CARD ops | sr | rp | event; play none; pass. Example: play 12 ops'
help-move: 'move UNITS from A to B to C; entrench ARMY. Example: move ge1, gec from aachen to liege'
help-attack: 'attack (or flank) SPACE from A, B; attack SPACE with UNITS; activate A, to choose targets later. Example: flank sedan from liege, koblenz'
help-redeploy: 'redeploy UNITS from PLACE to PLACE. Example: redeploy gec from reserve to metz'
help-place: 'place UNIT in SPACE, with an event that brings units. Example: place ge10 in breslau'
help-use: 'use CARDS [at SPACE]; use none. Under an attack a choice is for that combat; elsewhere it is a standing order or an answer. "clear" drops the standing ones. Example: use cp18 at metz'
help-losses: 'losses UNITS [at SPACE], one entry for each step. Example: losses 2 gec, ge1'
help-retreat: 'hold [at SPACE] [with UNIT]; retreat [UNITS] [from SPACE] [to A [to B]]. Example: retreat from sedan to chateau-thierry to melun'
help-advance: 'advance [UNITS] [to SPACE | to farthest]; advance always; advance none. Example: advance ge2, ge3'
help-replace: 'At the turn''s end: restore UNITS [in PLACE]; rebuild UNITS [in SPACE]; discard CARDS. Example: rebuild (ge2) in essen'

# For the web pages
game-name: Paths of Glory
game-blurb: The Great War for two, driven by hidden hands of cards.
title-and-number: 'That title is not the one of {{card}}. Give the number or the title alone.'
other-points: '{{card}} gives {{points}} for that, and not {{said}}.'
tap-play: '{{mode}}{{#if points}} {{points}}{{/if}}'
tap-move: 'Move'
tap-attack: 'Attack'
tap-flank: 'Attack with a flank attempt'
tap-entrench: 'Entrench'
tap-activate: 'Activate, and choose a target later'
tap-redeploy: 'Redeploy from {{place}}'
tap-place: 'Place {{unit}}'
tap-restore: 'Restore a unit'
tap-rebuild: 'Rebuild a unit'
tap-discard: 'Discard'
tap-use: 'Use combat cards'
tap-defend-with: 'Always defend with combat cards'
tap-take-losses: 'Take losses'
tap-hold: 'Hold, and lose a step'
tap-hold-here: 'Always hold here'
tap-retreat: 'Retreat'
tap-advance: 'Advance'
tap-advance-after: 'Advance if this attack wins'
tap-advance-always: 'Always advance'
pick-cards: 'Which cards?'
pick-steps: 'Which steps are lost?'
pick-spaces: From which spaces?
name-the-units: 'Say which units you mean. In {{place}} you have {{#if there}}{{there}}{{else}}none{{/if}}.'

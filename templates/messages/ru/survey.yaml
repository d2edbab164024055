owned: 'владелец: {{holder}}'
occupied: 'оккупант: {{holder}}'
sphere: 'сфера влияния: {{holder}}'
capital-of: 'столица ({{holder}})'
parts: '{{join parts "; "}}'
title: Войска
hint: '{{#if hasOwn}}Ваши собственные — в балансе. {{/if}}Всё об области и её соседях — по команде «покажи ОБЛАСТЬ»{{#if hasOdds}}, шансы атаки — «шансы ВОЙСКА против ОБЛАСТИ»{{/if}}.'
unheld: Без владельца
at-sea: На море
off-board: Вне карты
next-to: '{{place}}: соседи'
no-forces: 'Войск не видно: {{join places ", "}}.'
holds-nothing: '{{holder}}: владений нет, войск не видно.'
how-to-show: После «покажи» назовите область, державу или сторону.
no-such-name: 'Нет области, державы или стороны с названием «{{word}}».{{#if suggestion}} Может быть, «{{suggestion}}»?{{else}} Вся карта — по команде «статус».{{/if}}'
force: '{{holder}}: {{units}}'
odds-title: '{{attack}} против {{decline place "gen"}}'
odds-place-meant: 'Если имелась в виду область, то, может быть, «{{suggestion}}»?'
odds-defenders: 'Сейчас в обороне — {{join forces "; "}}.'
odds-undefended: 'Насколько видно, защитников {{at place}} нет.'
odds-as-if-at-war: 'Предполагается война с этим противником: {{holders}}.'

all-of: all {{unit}} units
all-units: all units
count-without-unit: 'The number {{count}} has no unit after it. Put each count before its unit: "3 inf, 1 art".'
half-a-journey: 'The order names one place, and needs two: "from A to B".'
request-damaged: '{{force}} (damaged)'
request-empty: '{{force}} (empty)'
request-loaded: '{{force}} (loaded)'
types-only: 'An order of loss lists kinds of unit with no counts, first lost first: "lose art, inf".'
volley: '{{power}}, {{force}}{{#if boost}} ({{boost}}){{/if}}, hitting on {{target}} or less: {{hits}} {{plural hits "hit" "hits"}}'

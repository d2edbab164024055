all-of: '{{unit}} (все)'
all-units: все войска
count-without-unit: 'После числа {{count}} не назван род войск. Число ставится впереди: «3 пех, 1 арт».'
half-a-journey: 'В приказе одно место, а нужно два: «из А в Б» или «А -> Б».'
request-damaged: '{{force}} (из повреждённых)'
request-empty: '{{force}} (без груза)'
request-loaded: '{{force}} (с грузом)'
volley: '{{power}}, {{force}}{{#if boost}} ({{boost}}){{/if}}, нужно {{target}} или меньше: {{hits}} {{plural hits "попадание" "попадания" "попаданий"}}'

a-number: a number
a-place: a place
a-seat: a nation
a-unit: a unit
a-verb: an order
nothing: nothing
ambiguous: '"{{word}}" could be {{or meanings}}. Say which.'
bad-count: '"{{word}}" won''t do as a count. Give a whole number, {{least}} or more.'
game-over: The game is over, so it takes no more orders.
left-over: 'The order ends before "{{words}}". Put one order on each line, and start a remark with #.'
line-too-long: This line is longer than {{limit}} characters. Split it into several orders.
looks-like-order: 'This looks like an order, but doesn''t start with one. Put the verb first, or start the line with # if it is only a remark.'
missing: The line stops where {{wanted}} should come.
no-such-seat: 'There is no seat "{{word}}". The seats are {{seats}}.'
not-due: It is not this seat's turn. Only standing orders can be taken now.
too-large: '{{word}} is too large. No number in an order may exceed {{limit}}.'
unknown: '"{{word}}" stands where {{wanted}} should.{{#if suggestion}} Did you mean "{{suggestion}}"?{{/if}}'
unknown-verb: '"{{word}}" is not an order. Did you mean "{{suggestion}}"? If the line is only a remark, start it with #.'
too-many-faults: There are {{limit}} faults already, so the orders from this line on were not checked. Mend those above, and send them all again.
garbled: This line arrived garbled, since your mail program names one encoding and uses another. Set it to Unicode (UTF-8), and send the mail again.

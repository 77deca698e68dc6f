// The document, the paper, the language, the fonts and the figures' colours.
#let data = json(bytes(sys.inputs.data))

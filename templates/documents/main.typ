// Where Typst starts.
#import "data.typ": data
#import "style.typ": styled, masthead, footer
#import "parts.typ": part

#let cover = data.document.cover

// The keyword is how teach-apriori knows a PDF that it may replace.
#set document(title: cover.title, keywords: "teach-apriori")
#show: styled
#set page(footer: context footer(cover, counter(page).get().first(), counter(page).final().first()))

#masthead(cover)
#data.document.parts.map(part).join()

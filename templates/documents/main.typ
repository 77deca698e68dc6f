// Where Typst starts. Each document begins on a new sheet of paper, and counts its own pages.
#import "data.typ": data
#import "style.typ": styled, masthead, footer
#import "parts.typ": part

// The keyword is how teach-apriori knows a PDF that it may replace.
#set document(title: data.documents.first().cover.title, keywords: "teach-apriori")
#show: styled

#for (number, doc) in data.documents.enumerate() {
  let end = label("end-" + str(number))
  if number > 0 { pagebreak(to: "odd") }
  page(footer: context footer(doc.cover, counter(page).get().first(), counter(page).at(end).first()), {
    counter(page).update(1)
    masthead(doc.cover)
    doc.parts.map(part).join()
    [#metadata(none)#end]
  })
}

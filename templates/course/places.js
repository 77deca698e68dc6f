"use strict";

// How far the student is in each lesson, kept in the browser, the same in every language.
// An element names its lesson, and says how many stops it has, in data-lesson and data-stops.
const PLACES_VERSION = 1;

function placeKey(element) {
  return `teach-apriori/${PLACES_VERSION}/${element.dataset.lesson}`;
}

function readPlace(element) {
  try {
    const place = JSON.parse(localStorage.getItem(placeKey(element)));
    if (place.stops === Number(element.dataset.stops)) return place;
  } catch {
    // Nothing is stored yet, or this browser stores nothing.
  }
  return { finished: 0, done: false };
}

function keepPlace(element, finished) {
  const stops = Number(element.dataset.stops);
  const done = finished === stops || readPlace(element).done;
  try {
    localStorage.setItem(placeKey(element), JSON.stringify({ finished, stops, done }));
  } catch {
    // The lesson works without it.
  }
}

// Appended to a page by browser.sh. Opens every fold, and tells the parent frame what is wrong.
onload = () => {
  const all = selector => [...document.querySelectorAll(selector)];
  const width = document.documentElement.clientWidth;
  const faults = new Set();
  // Failures and changes come before the answers.
  if (width === 390 && document.querySelector("nav + .answers"))
    for (const answer of all(".answer table"))
      if (answer.getBoundingClientRect().bottom > 844) faults.add("an answer is not on the first screen");
  all("details").forEach(fold => (fold.open = true));

  for (const element of all("main *:not(svg *)")) {
    const { left, right } = element.getBoundingClientRect();
    const overflows = element.matches("th, td, .example pre") && element.scrollWidth > element.clientWidth + 1;
    if (left < -1 || right > width + 1 || overflows) faults.add(`${element.tagName} is cut off`);
  }
  for (const text of all("svg text")) {
    const box = text.getBoundingClientRect();
    const plot = text.ownerSVGElement.getBoundingClientRect();
    if (box.width && (box.left < plot.left || box.right > plot.right || box.bottom > plot.bottom))
      faults.add(`"${text.textContent.trim()}" leaves its plot`);
    const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    if (width === 390 && size < 11) faults.add("type is too small");
  }
  for (const plot of all("figure > svg")) {
    const labels = [...plot.querySelectorAll("text")].filter(text => text.textContent.trim());
    const boxes = labels.map(text => text.getBoundingClientRect());
    const slack = 3; // a line's box is a little taller than its letters
    boxes.forEach((a, i) => boxes.slice(0, i).forEach((b, k) => {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 0 && down > slack)
        faults.add(`"${labels[i].textContent.trim()}" overlaps "${labels[k].textContent.trim()}"`);
    }));
  }
  const paper = getComputedStyle(document.body).backgroundColor.match(/\d+/)[0];
  for (const background of all("figure > svg > g > rect"))
    if (Math.abs(getComputedStyle(background).fill.match(/\d+/)[0] - paper) > 1)
      faults.add("a plot is not on the page's colour");
  for (const link of all("a")) {
    const target = link.getAttribute("href");
    if (target[0] !== "#" || !document.getElementById(target.slice(1))) faults.add(`dead link ${target}`);
    if (link.closest("table")) faults.add("a table has a link");
  }
  const ids = new Set();
  for (const { id } of all("[id]:not(svg *)")) {
    if (ids.has(id)) faults.add(`two of id ${id}`);
    ids.add(id);
  }

  const lines = [...faults].map(fault => `fault: ${width} px: ${fault}\n`);
  parent.postMessage(`${lines.join("")}inspected at ${width} px\n`, "*");
};

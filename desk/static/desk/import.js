// A long import takes several requests. Each answer holds the form for the next.
document.getElementById("import").requestSubmit();

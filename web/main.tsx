document.title = "Wardroom";
